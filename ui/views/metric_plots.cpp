#include "ui/views/metric_plots.h"

#include "experiment/method.h"
#include "ui/theme/format.h"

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
    static const std::map<std::string, Text> titles = {
        {"lr", Text::tr("Learning rate")},
        {"train_loss", Text::tr("Training loss")},
        {"validation_loss", Text::tr("Validation loss")},
        {"validation_accuracy", Text::tr("Validation accuracy")},
        {"test_loss", Text::tr("Test loss")},
        {"test_accuracy", Text::tr("Test accuracy")},
        {"trial_loss", Text::tr("Training loss of trials")},
        {"trial_validation_loss", Text::tr("Validation loss of trials")},
        {"trial_lr", Text::tr("Rates tried")},
        {"trial_score", Text::tr("Scores of trials")},
        {"train_accuracy", Text::tr("Training accuracy")},
        {"validation_balanced_accuracy", Text::tr("Validation balanced accuracy")},
        {"test_balanced_accuracy", Text::tr("Test balanced accuracy")},
        {"validation_auc", Text::tr("Validation AUC")},
        {"test_auc", Text::tr("Test AUC")},
        {"validation_r2", Text::tr("Validation R²")},
        {"test_r2", Text::tr("Test R²")},
        {"validation_rmse", Text::tr("Validation RMSE")},
        {"test_rmse", Text::tr("Test RMSE")},
        {"validation_mae", Text::tr("Validation MAE")},
        {"test_mae", Text::tr("Test MAE")},
        {"objective", Text::tr("Objective")},
        {"objective_gap", Text::tr("Objective above the optimum")},
        {"clients", Text::tr("Updates that counted")},
        {"bytes_up", Text::tr("Traffic from clients")},
        {"bytes_down", Text::tr("Traffic to clients")},
        {"communication_seconds", Text::tr("Communication time")},
        {"client_loss", Text::tr("Each client's loss")},
        {"client_accuracy", Text::tr("Each client's accuracy")},
        {"client_validation_loss", Text::tr("Each client's loss on its validation rows")},
        {"client_validation_accuracy", Text::tr("Each client's accuracy on its validation rows")},
        {"client_test_accuracy", Text::tr("Test accuracy of each client's final model")},
        {"client_best_test_accuracy", Text::tr("Test accuracy of each client's best model")},
        {"client_weight", Text::tr("Each client's weight")},
        {"client_steps", Text::tr("Each client's local steps")},
        {"local_loss", Text::tr("Validation loss of each trial alone")},
        {"local_best_loss", Text::tr("Best validation loss alone")},
        {"federated_loss", Text::tr("Validation loss of each trial with the others")},
        {"federated_best_loss", Text::tr("Best validation loss with the others")},
        {"client_dropped", Text::tr("Clients that dropped out")},
        {"client_non_finite", Text::tr("Clients that were not finite")},
        {"worker_loss", Text::tr("Each worker's loss")},
        {"worker_steps_per_second", Text::tr("Each worker's speed")},
        {"staleness", Text::tr("Staleness of pushes")},
        {"shard_bytes_up", Text::tr("Pushed to each shard")},
        {"shard_bytes_down", Text::tr("Pulled from each shard")},
    };
    const auto found = titles.find(metric);
    return found == titles.end() ? QString::fromStdString(metric) : shown(found->second);
}

Axis metricAxis(const std::string& metric) {
    static const std::map<std::string, std::pair<Text, Unit>> axes = {
        {"bytes_up", {Text::tr("Bytes"), Unit::ByteCount}},
        {"bytes_down", {Text::tr("Bytes"), Unit::ByteCount}},
        {"communication_seconds", {Text::tr("Seconds"), Unit::Seconds}},
        {"clients", {Text::tr("Clients"), Unit::Count}},
        {"client_dropped", {Text::tr("Clients"), Unit::Count}},
        {"client_non_finite", {Text::tr("Clients"), Unit::Count}},
        {"client_steps", {Text::tr("Steps"), Unit::Count}},
        {"client_weight", {Text::tr("Weight"), Unit::Percent}},
        {"worker_steps_per_second", {Text::tr("Steps a second"), Unit::Plain}},
        {"staleness", {Text::tr("Updates missed"), Unit::Count}},
        {"shard_bytes_up", {Text::tr("Bytes"), Unit::ByteCount}},
        {"shard_bytes_down", {Text::tr("Bytes"), Unit::ByteCount}},
    };
    if (const auto found = axes.find(metric); found != axes.end()) {
        return {.title = shown(found->second.first), .unit = found->second.second, .atLeast = {0, 0}};
    }
    if (metric.ends_with("_r2")) {
        return {"R²"};
    }
    if (metric.ends_with("_auc")) {
        return {shown(Text::tr("AUC"))};
    }
    if (metric.ends_with("balanced_accuracy")) {
        return {shown(Text::tr("Balanced accuracy")), Unit::Percent};
    }
    if (metric.ends_with("accuracy")) {
        return {shown(Text::tr("Accuracy")), Unit::Percent};
    }
    if (metric == "lr" || metric.ends_with("_lr")) {
        return {.title = metricTitle("lr"), .log = true};
    }
    if (metric == "trial_score") {
        return {.title = shown(Text::tr("Score")), .log = true};
    }
    if (metric.ends_with("loss")) {
        return {shown(Text::tr("Loss"))};
    }
    return {.title = metricTitle(metric), .log = metric == "objective_gap"};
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
    Layer layer{.name = metricTitle(series.metric), .ink = textInk, .curve = events.curve(series)};
    layer.noisy = series.metric == "train_loss" || series.metric == "trial_loss";
    if (series.trial != none) {
        layer.name = shown(Text::tr("Stage %1, trial %2").arg(series.stage).arg(series.trial));
        layer.ink = trialInk(series.trial);
        if (layer.curve && layer.curve->size() > 0 && series.metric.ends_with("loss")) {
            layer.fitWithin = plausibleLosses(*layer.curve);
        }
    } else if (series.client != none) {
        layer.name = layer.legend = shown(Text::tr("Client %1").arg(series.client));
        layer.ink = series.client;
    } else {
        layer.legend = layer.name;
    }
    return layer;
}

Plot metricPlot(const RunData& events, const std::string& metric) {
    Plot plot{.title = metricTitle(metric), .y = metricAxis(metric)};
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
    const std::string metric = scoreOf(events, score);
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
