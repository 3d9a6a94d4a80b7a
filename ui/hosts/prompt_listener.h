#pragma once

#include "placement/ssh/prompts.h"

#include <QDeadlineTimer>
#include <QLocalServer>

class QDialog;

namespace paceline {

/// Shows the questions of every ssh that Paceline starts for this home folder, be it for a run's link.
class PromptListener final : public QObject {
    Q_OBJECT

public:
    PromptListener(const Path& home, QWidget* window);

private:
    void listenTo(QLocalSocket* asker);
    void ask(QLocalSocket* asker, const std::string& question);
    QDialog* askForSecret(QWidget* parent, QLocalSocket* asker, const QString& prompt);
    QDialog* askForConsent(QWidget* parent, QLocalSocket* asker, PromptKind kind, const QString& prompt);

    QWidget* window_;
    QLocalServer server_;
    /// ssh asks for a password three times, and one Cancel is meant for all of them.
    std::string declined_;
    QDeadlineTimer declinedUntil_;
};

} // namespace paceline
