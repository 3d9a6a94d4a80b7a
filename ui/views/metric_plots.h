#pragma once

#include "ui/charts/plot.h"
#include "ui/store/run_data.h"

// How stored metrics are named and drawn, the same in every view.
namespace paceline {

/// An unknown metric is called by its stored name.
QString metricTitle(const std::string& metric);
Axis metricAxis(const std::string& metric);
/// With its title and axis. A script's metric keeps its name and has no unit: its accuracy may run to 1 or to 100.
Plot emptyPlot(const std::string& metric, const RunRecord& run);

/// The curve of a series, named and coloured by its trial or client, or else by its metric.
Layer metricLayer(const RunData& events, const Series& series);
Ink trialInk(int trial);
/// The values of `curve` less `floor`, against `measure` divided by `per`. Empty for a null curve.
CurvePointer rescaled(const CurvePointer& curve, XAxis measure, double per, double floor = 0);

/// Every series of one metric.
Plot metricPlot(const RunData& events, const std::string& metric);
/// `wanted`, or r2 for a run that is a regression.
std::string scoreOf(const RunData& events, const std::string& wanted = "accuracy");
/// A score such as accuracy, on the validation rows and on the test rows.
Plot scoreBySplitPlot(const RunData& events, const std::string& score);

/// One of the runs that share a chart.
struct PlottedRun {
    const RunRecord* record = nullptr;
    const RunData* events = nullptr;
    /// Its name and colour.
    Layer style;

    [[nodiscard]] Layer layer(CurvePointer curve) const;
};

/// Whether a step of the run is a round. Its loss is then a mean already, and needs no smoothing.
bool countsRounds(const RunRecord& run);

/// What an empty chart of `run` says.
QString waitingText(const RunRecord& run);

} // namespace paceline
