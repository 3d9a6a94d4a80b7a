#pragma once

#include "history/run_record.h"
#include "ui/methods/federated_tuning/trial_plots.h"

#include <QWidget>

namespace paceline {

class AxisChoice;
class Chart;
class TunedTable;

/// A study with study.tune: the best score so far by run, the runs in the search space, and their ranking.
class TunedStudyView final : public QWidget {
    Q_OBJECT

public:
    explicit TunedStudyView(const Experiment& study);

    /// The runs must outlive the view.
    void display(const std::vector<const RunRecord*>& runs);

Q_SIGNALS:
    void editRequested(const paceline::Experiment& experiment);

private:
    void read();
    void draw();
    [[nodiscard]] Plot progressPlot() const;
    void tabulate();

    const Experiment study_;
    const SearchSpace space_;
    const QString lossTitle_;
    std::vector<const RunRecord*> runs_;
    std::vector<Status> statuses_;
    /// The runs that have finished, failed or been pruned; their owner is the run's number in the study, from 1.
    std::vector<TunedTrial> trials_;
    /// Those with a loss, the best first.
    std::vector<TunedTrial> ranked_;
    Chart* progress_;
    Chart* points_;
    AxisChoice* axes_;
    TunedTable* table_;
};

} // namespace paceline
