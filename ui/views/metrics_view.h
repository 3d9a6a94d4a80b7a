#pragma once

#include "ui/charts/chart.h"
#include "ui/views/run_view.h"

class QGridLayout;

namespace paceline {

/// A chart for every metric that a run has stored.
class MetricsView final : public RunView {
public:
    MetricsView();

    void display(const RunRecord& run, const RunData& events) override;

private:
    void arrange();

    QGridLayout* grid_;
    QLabel* placeholder_;
    std::map<std::string, Chart*> charts_;
};

} // namespace paceline
