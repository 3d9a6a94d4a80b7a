#pragma once

#include "ui/views/metric_plots.h"
#include "ui/views/run_view.h"
#include "ui/views/study/variants.h"

namespace paceline {

/// How the window shows a method, where that is not as it shows any. Each is in ui/methods/NAME.
struct MethodViews {
    /// The tabs that show its idea.
    std::vector<MethodView> (*tabs)(const Experiment& experiment) = nullptr;
    /// Instead of those and the usual ones.
    std::vector<MethodView> (*allTabs)(const Path& runFolder) = nullptr;
    /// The chart of a metric that has a curve for each client or worker.
    Plot (*memberPlot)(const RunData& events, const std::string& metric) = nullptr;
    /// The charts of a study.
    std::vector<Plot> (*studyPlots)(const std::vector<StudyVariant>& variants,
                                    const std::vector<PlottedRun>& runs) = nullptr;
    /// The x axis that those begin with.
    XAxis (*studyAxis)(const std::vector<StudyVariant>& variants) = [](const auto&) { return XAxis::Step; };
};

/// For a run whose settings do not tell whether it searches. It has content once a stage has begun.
RunView* makeRateSearchView();
/// `own`, and the tab of the rate search if the run has one.
std::vector<MethodView> withRateSearch(const MethodView& own, const Experiment& experiment);

/// From the registry, in ui/methods/registry.cpp.
const MethodViews& viewsOf(const std::string& method);

} // namespace paceline
