#include "ui/views/study/study_plots.h"

#include "ui/theme/format.h"
#include "ui/views/method_views.h"
#include "ui/views/own_metrics.h"

#include <QRegularExpression>

namespace paceline {
namespace {

/// Every variant's first run, then every second one, and so on, so that a limit cuts repeats before variants.
std::vector<PlottedRun> overlaidRuns(const std::vector<StudyVariant>& variants, const StudyReader& reader) {
    std::vector<PlottedRun> runs;
    for (std::size_t repeat = 0; repeat < mostOverlaidRuns; ++repeat) {
        for (const StudyVariant& variant : variants) {
            if (repeat < variant.runs.size() && runs.size() < mostOverlaidRuns) {
                const RunRecord* run = variant.runs[repeat];
                const QString name = variant.runs.size() > 1
                                         ? shown(Text::tr("%1, seed %2").arg(variant.name.toStdString()).arg(run->seed))
                                         : variant.name;
                runs.push_back({run, &reader.data(run->id), {.name = name, .ink = variant.ink}});
            }
        }
    }
    return runs;
}

Plot overlay(const std::vector<PlottedRun>& runs, const std::string& metric) {
    Plot plot = emptyPlot(metric, *runs.front().record);
    for (const PlottedRun& run : runs) {
        Layer& layer = plot.layers.emplace_back(run.layer(run.events->curve({metric})));
        layer.noisy = metricNamed(metric).isNoisy && !countsRounds(*run.record);
    }
    plot.y.log = metricNamed(metric).isNoisy;
    return plot;
}

std::vector<Plot> overlaysOfScripts(const std::vector<PlottedRun>& runs, const std::string& leading) {
    OwnMetrics metrics;
    for (const PlottedRun& run : runs) {
        addOwnCurves(metrics, *run.events);
    }
    std::vector<Plot> plots;
    for (const std::string& metric : mostTelling(metrics, leading)) {
        plots.push_back(overlay(runs, metric));
    }
    if (plots.empty()) {
        plots.emplace_back().title = shown(Text::tr("Metrics"));
    }
    return plots;
}

Plot overlayByTraffic(const std::vector<PlottedRun>& runs, const std::string& metric) {
    Plot plot = overlay(runs, metric);
    plot.title = shown(Text::tr("Against traffic"));
    plot.x = axisOf(XAxis::Bytes);
    plot.x.atLeast.include(0);
    for (Layer& layer : plot.layers) {
        layer.curve = rescaled(layer.curve, XAxis::Bytes, 1);
    }
    return plot;
}

} // namespace

std::vector<Plot> studyPlots(const std::vector<StudyVariant>& variants, const StudyReader& reader,
                             const std::string& leading) {
    // A word says as much without its key, and leaves room in the legend for the others.
    static const QRegularExpression keyOfWord(R"(\b\w+=(?!true|false|none)(?=[a-z]))");
    std::vector<PlottedRun> runs = overlaidRuns(variants, reader);
    for (PlottedRun& run : runs) {
        run.style.legend = QString(variants.at(run.style.ink).name).remove(keyOfWord);
    }
    const RunRecord& first = *runs.front().record;
    if (runsCommand(first)) {
        return overlaysOfScripts(runs, leading);
    }
    if (const auto own = viewsOf(first.method).studyPlots) {
        return own(variants, runs);
    }
    const std::string score =
        "validation_" +
        scoreOf(*runs.front().events,
                parsedObject(first.experimentJson).value("train")["metric"].toString("accuracy").toStdString());
    return {overlay(runs, score), overlay(runs, "train_loss"),
            countsRounds(first) ? overlayByTraffic(runs, score) : overlay(runs, "lr")};
}

} // namespace paceline
