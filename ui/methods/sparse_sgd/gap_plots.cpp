#include "ui/methods/sparse_sgd/gap_plots.h"

#include "ui/theme/format.h"

namespace paceline {
namespace {

/// The data, its rows, the L2 weight, and the solver's optimum or else infinity.
using SparseProblem = std::tuple<std::string, double, double, double>;

SparseProblem problemOf(const PlottedRun& run) {
    return {run.record->fingerprint, rowsOfProblem(*run.events), run.events->firstRecord("problem")["l2"].toDouble(),
            run.events->firstRecord("optimum")["objective"].toDouble(std::numeric_limits<double>::infinity())};
}

std::map<SparseProblem, double> bestKnown(const std::vector<PlottedRun>& runs) {
    std::map<SparseProblem, double> best;
    for (const PlottedRun& run : runs) {
        const SparseProblem problem = problemOf(run);
        double& lowest = best.emplace(problem, std::get<3>(problem)).first->second;
        if (const CurvePointer objective = run.events->curve({"objective"})) {
            const Extremes::Entry own = objective->values().extremes(0, objective->size()).lowest;
            lowest = own ? std::min(lowest, own.value) : lowest;
        }
    }
    return best;
}

} // namespace

double rowsOfProblem(const RunData& events) {
    return events.firstRecord("problem")["rows"].toDouble(1);
}

Axis epochAxis() {
    return {shown(Text::tr("Epoch"))};
}

GapPlots gapPlots(const std::vector<PlottedRun>& runs) {
    const Axis gap{.title = shown(Text::tr("Objective − best known")), .log = true};
    GapPlots plots{
        {.title = shown(Text::tr("Objective above the best known, by epoch")), .x = epochAxis(), .y = gap},
        {.title = shown(Text::tr("Objective above the best known, by bytes")), .x = axisOf(XAxis::Bytes), .y = gap}};
    plots.byBytes.x.log = true;
    const std::map<SparseProblem, double> best = bestKnown(runs);
    for (const PlottedRun& run : runs) {
        const CurvePointer objective = run.events->curve({"objective"});
        const double floor = best.at(problemOf(run));
        plots.byEpoch.layers.push_back(run.layer(rescaled(objective, XAxis::Step, rowsOfProblem(*run.events), floor)));
        plots.byBytes.layers.push_back(run.layer(rescaled(objective, XAxis::Bytes, 1, floor)));
    }
    return plots;
}

} // namespace paceline
