#pragma once

#include "history/run_record.h"
#include "ui/store/run_data.h"
#include "ui/theme/widgets.h"
#include "ui/views/headlines.h"

class QBoxLayout;
class QProgressBar;

namespace paceline {

/// The top of a run's page: its name and state, its progress or results, and why it failed.
class RunHeader final : public QWidget {
    Q_OBJECT

public:
    RunHeader();

    void display(const RunRecord& run);
    /// Shows the newest values of a script that is at work.
    void showLatest(const RunRecord& run, const RunData& events);

Q_SIGNALS:
    void resumeRequested();
    void editRequested();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showTilesThatFit(); }

private:
    struct Tile {
        Headline headline;
        QWidget* widget;
        QLabel* value;
    };

    void useTiles(const std::vector<Headline>& headlines);
    void addTile(const Headline& headline);
    /// Those with a value, from the first on, as long as they leave room for the name.
    void showTilesThatFit();
    QWidget* makeFailureCard();

    ElidedLabel* name_ = new ElidedLabel(Tone::Title);
    ElidedLabel* state_ = new ElidedLabel(Tone::Muted);
    ElidedLabel* remarks_ = new ElidedLabel(Tone::Muted);
    QBoxLayout* tileRow_;
    QProgressBar* progress_;
    QLabel* failure_;
    QWidget* failureCard_;
    RunId shown_ = 0;
    std::vector<Tile> tiles_;
};

} // namespace paceline
