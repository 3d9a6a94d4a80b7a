#pragma once

#include "remote/prompts.h"

#include <QDeadlineTimer>
#include <QObject>

#include <memory>

class QDialog;

namespace paceline {

/// Shows the questions of every ssh that Paceline starts for this home folder, be it for a run's link.
class PromptListener final : public QObject {
    Q_OBJECT

public:
    PromptListener(const Path& home, QWidget* window);

private:
    using Channel = std::shared_ptr<PromptChannel>;

    void accept();
    void ask(const Channel& channel, const std::string& question);
    QDialog* askForSecret(QWidget* parent, const Channel& channel, const QString& prompt);
    QDialog* askForConsent(QWidget* parent, const Channel& channel, PromptKind kind, const QString& prompt);

    QWidget* window_;
    std::optional<PromptChannel> socket_;
    /// ssh asks for a password three times, and one Cancel is meant for all of them.
    std::string declined_;
    QDeadlineTimer declinedUntil_;
};

} // namespace paceline
