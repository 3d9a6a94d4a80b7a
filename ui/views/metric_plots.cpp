#include "ui/views/metric_plots.h"

#include "experiment/method.h"
#include "ui/theme/format.h"
#include "ui/views/own_metrics.h"

#include <cmath>

namespace paceline {
namespace {

/// As far as an axis is concerned, a trial has diverged if its loss triples and grows by more than the noise of a
/// batch, which late in training can triple a small loss by itself.
Span plausibleLosses(const Curve& trial) {
    const double first = trial.values()[0];
    const Extremes extremes = trial.values().extremes(0, trial.size());
    const bool blewUp = extremes.nonFinite || extremes.highest.value > std::max(3 * first, first + 2);
    return blewUp && std::isfinite(first) ? Span{.low = 0, .high = first * 1.2} : Span::everything();
}

} // namespace

QString metricTitle(const std::string& metric) {
    return shown(metricNamed(metric).title);
}

Axis metricAxis(const std::string& metric) {
    const Quantity quantity = metricNamed(metric).quantity;
    return {quantity.title.empty() ? metricTitle(metric) : shown(quantity.title), quantity.unit, quantity.isLogarithmic,
            quantity.startsAtZero ? Span{0, 0} : Span()};
}

Plot emptyPlot(const std::string& metric, const RunRecord& run) {
    return runsCommand(run) ? Plot{.title = QString::fromStdString(metric)}
                            : Plot{.title = metricTitle(metric), .y = metricAxis(metric)};
}

CurvePointer rescaled(const CurvePointer& curve, XAxis measure, double per, double floor) {
    auto result = std::make_shared<Curve>();
    for (std::size_t index = 0; curve && index < curve->size(); ++index) {
        // No bytes have been sent at the start, which has no place on a log axis.
        if (const double x = curve->x(measure)[index]; x > 0 || measure != XAxis::Bytes) {
            result->append(x / per, curve->values()[index] - floor);
        }
    }
    return result;
}

Ink trialInk(int trial) {
    return std::max(trial - 1, 0);
}

Layer metricLayer(const RunData& events, const Series& series) {
    const Metric metric = metricNamed(series.metric);
    Layer layer{.name = shown(metric.title), .ink = textInk, .curve = events.curve(series), .noisy = metric.isNoisy};
    if (series.trial != none) {
        layer.name = shown(Text::tr("Stage %1, trial %2").arg(series.stage).arg(series.trial));
        layer.ink = trialInk(series.trial);
        if (layer.curve && layer.curve->size() > 0 && metric.quantity.title == Quantity::loss().title) {
            layer.fitWithin = plausibleLosses(*layer.curve);
        }
    } else if (series.client != none) {
        layer.name = layer.legend = shown(Text::tr("Client %1").arg(events.clientName(series.client).toStdString()));
        layer.ink = series.client;
    } else {
        layer.legend = layer.name;
    }
    return layer;
}

Plot metricPlot(const RunData& events, const std::string& metric) {
    Plot plot{.title = metricTitle(metric), .y = metricAxis(metric)};
    Metric own = metricNamed(metric);
    for (const std::size_t place : events.placesOf("metric")) {
        if (own.adopt(events.records()[place].content) && own.quantity.title.empty()) {
            plot.y.title =
                shown(own.quantity.goal == Goal::Min ? Text::tr("Lower is better") : Text::tr("Higher is better"));
        }
    }
    int lastTrialNamed = 0;
    for (const auto& [series, curve] : events.curvesOf(metric)) {
        Layer layer = metricLayer(events, series);
        if (series.trial > lastTrialNamed) {
            lastTrialNamed = series.trial;
            layer.legend = shown(Text::tr("Trial %1").arg(lastTrialNamed));
        }
        layer.noisy = layer.curve->size() > 1;
        // A forecast can be negative, and the lowest one wins: it must not be the one that is left out.
        if (metric == "trial_score" && layer.curve->values().extremes(0, layer.curve->size()).lowest.value < 0) {
            plot.y.log = false;
        }
        plot.layers.push_back(std::move(layer));
    }
    if (plot.layers.size() == 1 && plot.layers.front().ink == textInk) {
        plot.layers.front().ink = 0;
        plot.layers.front().legend.clear();
    }
    return plot;
}

std::string scoreOf(const RunData& events, const std::string& wanted) {
    return events.curve({"validation_r2"}) || events.curve({"test_r2"}) ? "r2" : wanted;
}

Plot scoreBySplitPlot(const RunData& events, const std::string& score) {
    const std::string metric = score == "loss" ? score : scoreOf(events, score);
    Layer validation = metricLayer(events, {"validation_" + metric});
    validation.ink = 0;
    validation.legend = shown(Text::tr("Validation"));
    Layer test = metricLayer(events, {"test_" + metric});
    test.shape = LayerShape::Dots;
    test.ink = 1;
    test.legend = shown(Text::tr("Test"));
    const Axis axis = metricAxis("validation_" + metric);
    return {.title = axis.title, .y = axis, .layers = {validation, test}};
}

Layer PlottedRun::layer(CurvePointer curve) const {
    Layer result = style;
    result.curve = std::move(curve);
    return result;
}

bool countsRounds(const RunRecord& run) {
    return methodNamed(run.method).step == StepUnit::Round;
}

QString waitingText(const RunRecord& run) {
    const bool expectsMore = !hasEnded(run.status);
    return shown(expectsMore ? Text::tr("Waiting for the first points…") : Text::tr("Nothing was recorded."));
}

} // namespace paceline
