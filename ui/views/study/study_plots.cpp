#include "ui/views/study/study_plots.h"

#include "ui/theme/format.h"
#include "ui/views/method_views.h"
#include "ui/views/own_metrics.h"

#include <set>

namespace paceline {
namespace {

std::vector<PlottedRun> overlaidRuns(const std::vector<StudyVariant>& variants, const StudyReader& reader) {
    std::vector<PlottedRun> runs;
    for (int place = 0; const StudyVariant& variant : variants) {
        for (const RunRecord* run : variant.runs) {
            const QString name = variant.runs.size() > 1
                                     ? shown(Text::tr("%1, seed %2").arg(variant.name.toStdString()).arg(run->seed))
                                     : variant.name;
            runs.push_back({run,
                            &reader.data(run->id),
                            {.name = name,
                             .legend = variant.legend,
                             .ink = variant.ink,
                             .dash = variant.dash,
                             .variant = place,
                             .isWhole = run->status == Status::Finished}});
        }
        ++place;
    }
    return runs;
}

bool neverChanges(const Layer& layer) {
    const Extremes extremes = layer.curve ? layer.curve->values().extremes(0, layer.curve->size()) : Extremes();
    return !extremes.nonFinite && extremes.lowest.value == extremes.highest.value;
}

StudyPlot overlay(const std::vector<PlottedRun>& runs, const std::string& metric) {
    Plot plot = emptyPlot(metric, *runs.front().record);
    const bool isNoisy = metricNamed(metric).isNoisy;
    for (const PlottedRun& run : runs) {
        plot.layers.emplace_back(run.layer(run.events->curve({metric}))).noisy = isNoisy && !countsRounds(*run.record);
    }
    plot.y.log = plot.y.log || isNoisy;
    const bool isConstant = std::ranges::all_of(plot.layers, neverChanges);
    return {metric, std::move(plot), isConstant};
}

StudyPlot overlayByTraffic(StudyPlot chart) {
    chart.key += "/traffic";
    chart.plot.title = shown(Text::tr("%1 by traffic").arg(chart.plot.y.title.toStdString()));
    chart.plot.x = axisOf(XAxis::Bytes);
    chart.plot.x.atLeast.include(0);
    for (Layer& layer : chart.plot.layers) {
        layer.curve = rescaled(layer.curve, XAxis::Bytes, 1);
    }
    return chart;
}

double valueAt(const PackedColumn& x, const Samples& y, double place) {
    const std::size_t after = std::min(x.lowerBound(place, 0, x.size()), x.size() - 1);
    if (after == 0 || x[after] <= place) {
        return y[after];
    }
    return std::lerp(y[after - 1], y[after], (place - x[after - 1]) / (x[after] - x[after - 1]));
}

struct MeanCurve {
    std::shared_ptr<Curve> mean = std::make_shared<Curve>();
    /// One standard deviation below and above.
    std::shared_ptr<Curve> low = std::make_shared<Curve>();
    std::shared_ptr<Curve> high = std::make_shared<Curve>();
};

/// Over the stretch of `axis` that all the curves cover, each smoothed first and read by linear interpolation.
MeanCurve meanOf(const std::vector<CurvePointer>& curves, XAxis axis, double smoothing, std::size_t mostPoints) {
    double start = Span::everything().low;
    for (const CurvePointer& curve : curves) {
        start = std::max(start, curve->x(axis)[0]);
    }
    const PackedColumn& grid = std::ranges::min(curves, {}, [axis](const CurvePointer& curve) {
                                   return curve->x(axis)[curve->size() - 1];
                               })->x(axis);
    const std::size_t from = grid.lowerBound(start, 0, grid.size());
    const std::size_t count = std::min(grid.size() - from, mostPoints);
    MeanCurve result;
    std::vector<double> values(curves.size());
    for (std::size_t index = 0; index < count; ++index) {
        const double place = grid[from + index * (grid.size() - from - 1) / std::max<std::size_t>(count - 1, 1)];
        std::ranges::transform(curves, values.begin(), [&](const CurvePointer& curve) {
            return valueAt(curve->x(axis), curve->smoothed(smoothing), place);
        });
        const MeanAndSpread spread = MeanAndSpread::of(values);
        result.mean->append(place, spread.mean);
        result.low->append(place, spread.mean - spread.deviation.value_or(0));
        result.high->append(place, spread.mean + spread.deviation.value_or(0));
    }
    return result;
}

/// What the y axis of `plot` has to show.
Span valuesOf(const Plot& plot) {
    Span span = plot.y.atLeast;
    for (const Layer& layer : plot.layers) {
        for (const CurvePointer& curve : {layer.curve, layer.upper}) {
            const Extremes extremes = curve ? curve->values().extremes(0, curve->size()) : Extremes();
            for (const Extremes::Entry& entry :
                 {plot.y.log ? extremes.lowestPositive : extremes.lowest, extremes.highest}) {
                if (entry) {
                    span.include(std::min(std::max(entry.value, layer.fitWithin.low), layer.fitWithin.high));
                }
            }
        }
    }
    return span;
}

} // namespace

Strings curveMetrics(const Arrangement& arrangement, const StudyReader& reader) {
    constexpr std::size_t most = 40;
    std::set<std::string> found;
    OwnMetrics own;
    for (const StudyVariant& variant : arrangement.charted) {
        for (const RunRecord* run : variant.runs) {
            for (const auto& [series, curve] : reader.data(run->id).curves()) {
                if (curve->size() > 1 || (curve->size() > 0 && isLive(run->status))) {
                    found.insert(series.metric);
                }
            }
            if (runsCommand(*run)) {
                addOwnCurves(own, reader.data(run->id));
            }
        }
    }
    const FieldValue score = FieldReader(keys::train::metric)(*arrangement.all.front());
    Strings order = !own.empty() ? byInterest(own)
                                 : Strings{"validation_" + (score.index() == 2 ? std::get<std::string>(score) : ""),
                                           "validation_accuracy",
                                           "validation_r2",
                                           "train_loss",
                                           "validation_loss",
                                           "lr"};
    order.insert(order.begin(), arrangement.study[keys::study::metric]);
    Strings metrics;
    std::ranges::copy_if(order, std::back_inserter(metrics),
                         [&found](const std::string& name) { return found.erase(name) > 0; });
    metrics.insert(metrics.end(), found.begin(), found.end());
    metrics.resize(std::min(metrics.size(), most));
    return metrics;
}

std::vector<StudyPlot> studyPlots(const Arrangement& arrangement, const StudyReader& reader) {
    const std::vector<PlottedRun> runs = overlaidRuns(arrangement.charted, reader);
    const RunRecord& first = *arrangement.all.front();
    const bool isOneMethod =
        std::ranges::count(arrangement.all, first.method, &RunRecord::method) == std::ssize(arrangement.all);
    std::vector<StudyPlot> charts;
    if (const auto own = viewsOf(first.method).studyPlots; own != nullptr && isOneMethod && !runs.empty()) {
        for (Plot& plot : own(arrangement.charted, runs)) {
            charts.push_back({"own" + std::to_string(charts.size()), std::move(plot)});
        }
    }
    for (const std::string& metric : curveMetrics(arrangement, reader)) {
        charts.push_back(overlay(runs, metric));
    }
    std::ranges::stable_partition(charts, std::logical_not(), &StudyPlot::isConstant);
    if (isOneMethod && countsRounds(first) && !charts.empty()) {
        charts.insert(charts.begin() + 1, overlayByTraffic(charts.front()));
    }
    if (charts.empty()) {
        const std::string leading = arrangement.study[keys::study::metric];
        charts.push_back({"", leading.empty() ? Plot{.title = shown(Text::tr("Metrics"))} : emptyPlot(leading, first)});
    }
    const bool expectsMore = !std::ranges::all_of(arrangement.runs, hasEnded, &RunRecord::status);
    for (StudyPlot& chart : charts) {
        chart.plot.countsRounds = isOneMethod && countsRounds(first);
        chart.plot.dashNames = arrangement.dashNames;
        chart.plot.placeholder = shown(expectsMore ? Text::tr("Waiting for the first points…")
                                                   : Text::tr("These runs have no curves to compare."));
    }
    return charts;
}

void joinSeeds(Plot& plot, const std::vector<StudyVariant>& variants, const Viewpoint& viewpoint) {
    // Many variants get fewer points each, so that the chart is as quick to draw.
    const std::size_t mostPoints = std::clamp<std::size_t>(3600 / std::max<std::size_t>(variants.size(), 1), 120, 600);
    std::map<int, std::vector<CurvePointer>> seeds;
    const auto isSeed = [](const Layer& layer) { return layer.isWhole && layer.curve && layer.curve->size() > 0; };
    for (const Layer& layer : plot.layers) {
        if (isSeed(layer)) {
            seeds[layer.variant].push_back(layer.curve);
        }
    }
    std::vector<Layer> bands;
    std::vector<Layer> lines;
    for (Layer& layer : plot.layers) {
        if (!isSeed(layer) || seeds[layer.variant].size() == 1) {
            lines.push_back(std::move(layer));
        } else if (const std::vector<CurvePointer> curves = std::exchange(seeds[layer.variant], {}); !curves.empty()) {
            plot.isSmoothed = plot.isSmoothed || layer.noisy;
            const MeanCurve mean = meanOf(curves, plot.x.title.isEmpty() ? viewpoint.x : XAxis::Step,
                                          layer.noisy ? viewpoint.smoothing : 0, mostPoints);
            layer.name = variants.at(layer.variant).name;
            layer.noisy = false;
            lines.emplace_back(layer).curve = mean.mean;
            layer.shape = LayerShape::Band;
            layer.curve = mean.low;
            layer.upper = mean.high;
            bands.push_back(std::move(layer));
        }
    }
    plot.layers = std::move(bands);
    std::ranges::move(lines, std::back_inserter(plot.layers));
}

void fitToWhatMatters(StudyPlot& chart) {
    for (Layer& layer : chart.plot.layers) {
        const std::size_t size = layer.curve ? layer.curve->size() : 0;
        if (size > 5 && (chart.key == "lr" || chart.key.starts_with("validation_"))) {
            const double lowest = layer.curve->values().extremes(1, size).lowest.value;
            const double highest = (layer.upper ? layer.upper : layer.curve)->values().extremes(1, size).highest.value;
            layer.fitWithin = chart.key == "lr" ? Span{highest / 1000, Span::everything().high} : Span{lowest, highest};
        }
    }
}

std::vector<Plot> panelsOf(const Plot& plot, const Arrangement& arrangement) {
    if (!arrangement.usesPanels) {
        return {plot};
    }
    Plot empty = plot;
    empty.layers.clear();
    empty.y.title = plot.x.title.isEmpty() ? plot.title : plot.y.title;
    empty.y.atLeast = valuesOf(plot);
    std::map<int, Plot> byLevel;
    for (const Layer& layer : plot.layers) {
        if (layer.variant < 0) {
            return {plot};
        }
        const int level = arrangement.second->levelOf(*arrangement.charted.at(layer.variant).runs.front());
        Plot& panel = byLevel.try_emplace(level, empty).first->second;
        panel.title = shown(arrangement.second->settingLabel(level));
        panel.layers.push_back(layer);
    }
    const auto panels = byLevel | std::views::values;
    return byLevel.empty() ? std::vector{plot} : std::vector<Plot>(panels.begin(), panels.end());
}

} // namespace paceline
