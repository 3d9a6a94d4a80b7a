#pragma once

#include "ui/charts/parallel_chart.h"
#include "ui/runs/run_table.h"
#include "ui/views/study/study_view.h"

namespace paceline {

/// Parallel coordinates that filter the runs, over a table of the settings in which those differ.
class RunsView final : public StudyView {
    Q_OBJECT

public:
    /// The `ranges` are the page's, which it changes when asked to.
    RunsView(StudyChoices& choices, StudyReader& reader, const RunRanges& ranges);

    void display(const Arrangement& arrangement) override;

    [[nodiscard]] ParallelChart& chart() const { return *chart_; }
    [[nodiscard]] RunTable& table() const { return *table_; }

private:
    const RunRanges& ranges_;
    ChoiceBox* result_;
    ParallelChart* chart_ = new ParallelChart;
    RunTable* table_;
};

} // namespace paceline
