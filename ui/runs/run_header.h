#pragma once

#include "history/run_record.h"
#include "ui/theme/widgets.h"

class QProgressBar;

namespace paceline {

/// The top of a run's page: its name and state, its progress or results, and why it failed.
class RunHeader final : public QWidget {
    Q_OBJECT

public:
    RunHeader();

    void display(const RunRecord& run);

Q_SIGNALS:
    void resumeRequested();
    void editRequested();

private:
    struct Tile {
        std::string key;
        QString (*format)(double);
        QWidget* widget;
        QLabel* value;
    };

    QWidget* addTile(const std::string& key, const QString& title, QString (*format)(double));
    QWidget* makeFailureCard();

    ElidedLabel* name_ = new ElidedLabel(Tone::Title);
    ElidedLabel* state_ = new ElidedLabel(Tone::Muted);
    QProgressBar* progress_;
    QLabel* failure_;
    QWidget* failureCard_;
    std::vector<Tile> tiles_;
};

} // namespace paceline
