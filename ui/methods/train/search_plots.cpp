#include "ui/methods/train/search_plots.h"

#include "ui/theme/format.h"
#include "ui/views/metric_plots.h"

#include <cmath>

namespace paceline {
namespace {

CurvePointer onePoint(double x, double value) {
    auto curve = std::make_shared<Curve>();
    curve->append(x, value);
    return curve;
}

QString trialName(int trial, double rate) {
    return shown(Text::tr("Trial %1, rate %2").arg(trial).arg(shownNumber(rate, 3).toStdString()));
}

/// One colour for each doubling, whatever the stage.
Ink rateInk(double rate) {
    constexpr int doublingsBelowOne = 128;
    return rate > 0 ? static_cast<Ink>(std::lround(std::log2(rate))) + doublingsBelowOne : 0;
}

Layer trialLayer(const RunData& events, const Series& series, const TracedTrial& trial) {
    Layer layer = metricLayer(events, series);
    layer.name = trialName(series.trial, trial.rate);
    layer.ink = rateInk(trial.rate);
    return layer;
}

/// Where the kept path passed `step`, by every measure; null if it has not yet.
CurvePointer keptPosition(const CurvePointer& kept, std::int64_t step) {
    const std::size_t index = kept ? kept->x(XAxis::Step).lowerBound(static_cast<double>(step), 0, kept->size()) : 0;
    if (!kept || index == kept->size()) {
        return nullptr;
    }
    auto position = std::make_shared<Curve>();
    position->append({kept->positionAt(index), kept->values()[index]});
    return position;
}

std::vector<Marker> stageMarkers(const RunData& events, const SearchTrace& search) {
    std::vector<Marker> markers;
    const auto mark = [&](std::int64_t step, const QString& label) {
        if (const CurvePointer at = keptPosition(events.curve({"train_loss"}), step); at && step > 0) {
            markers.push_back({at, label});
        }
    };
    for (const auto& [number, stage] : search.stages()) {
        mark(stage.step, QString::number(number));
    }
    if (search.cooldownStep()) {
        mark(*search.cooldownStep(), shown(Text::tr("cool-down")));
    }
    return markers;
}

/// The scores that the axis makes room for: all but those far above the middle one.
Span plausibleScores(const TracedStage& stage) {
    std::vector<double> scores;
    for (const auto& [number, trial] : stage.trials) {
        if (trial.score && std::isfinite(*trial.score)) {
            scores.push_back(*trial.score);
        }
    }
    if (scores.empty()) {
        return Span::everything();
    }
    std::ranges::sort(scores);
    const double middle = scores[(scores.size() - 1) / 2];
    double limit = middle + 4 * std::max(std::abs(middle), middle - scores.front());
    // A climb's model takes whatever is far worse than its start as no worse, and so does the axis.
    if (const auto first = stage.trials.begin()->second.score; stage.isClimb && first && std::isfinite(*first)) {
        limit = std::max(*first + (*first - scores.front()) / 2, middle);
    }
    const double highest = *std::prev(std::ranges::upper_bound(scores, limit));
    const double room = std::max((highest - scores.front()) * (stage.isClimb ? 0.1 : 0.4), std::abs(highest) * 0.005);
    return {scores.front() - room, highest + room};
}

void showChoice(Plot& plot, const TracedStage& stage) {
    const auto named = [](const Text& text, double rate) {
        return shown(text.arg(shownNumber(rate, 2).toStdString()));
    };
    const auto mark = [&](const Text& text, double rate) {
        plot.x.atLeast.include(rate);
        plot.markers.push_back({onePoint(rate, 0), named(text, rate)});
    };
    if (stage.loweredRate) {
        mark(Text::tr("Lowered to %1"), *stage.loweredRate);
    }
    if (!stage.chosenRate) {
        return;
    }
    if (stage.limit) {
        const QString name = shown(Text::tr("Good enough"));
        plot.layers.push_back({.name = name,
                               .legend = name,
                               .shape = LayerShape::Level,
                               .ink = textInk,
                               .curve = onePoint(*stage.chosenRate, *stage.limit)});
        plot.title = shown(!stage.choseHighest ? Text::tr("Chosen: the first rate that is good enough")
                                               : Text::tr("Chosen: the highest rate that is good enough"));
    }
    const auto winner = stage.trials.find(stage.chosenTrial);
    const bool isWinners = winner != stage.trials.end() && winner->second.rate == *stage.chosenRate;
    if (const auto score = isWinners && !stage.chosenScore ? winner->second.score : stage.chosenScore) {
        const QString name = named(Text::tr("Chosen: %1"), *stage.chosenRate);
        plot.layers.push_back({.name = name,
                               .legend = name,
                               .shape = LayerShape::Rings,
                               .ink = textInk,
                               .curve = onePoint(*stage.chosenRate, *score)});
    } else {
        mark(Text::tr("Chosen: %1"), *stage.chosenRate);
    }
}

} // namespace

Plot lossPlot(const RunData& events, const SearchTrace& search) {
    Plot plot{.title = shown(Text::tr("Loss")), .y = metricAxis("train_loss"), .markers = stageMarkers(events, search)};
    Layer kept = metricLayer(events, {"train_loss"});
    kept.legend = search.stages().empty() ? kept.name : shown(Text::tr("Kept path"));
    plot.layers.push_back(kept);
    Layer validation = metricLayer(events, {"validation_loss"});
    // A trial of whole rounds can have blown up by its first point, so the untrained model sets a limit too.
    const double untrained = validation.curve && validation.curve->size() > 0 ? validation.curve->values()[0] : 0;
    for (const auto& [number, stage] : search.stages()) {
        for (const auto& [trial, traced] : stage.trials) {
            Span& fit = plot.layers.emplace_back(trialLayer(events, {"trial_loss", number, trial}, traced)).fitWithin;
            fit.high = untrained > 0 ? std::min(fit.high, 2 * untrained) : fit.high;
        }
    }
    if (plot.layers.size() > 1) {
        plot.layers[1].legend = shown(Text::tr("Trials"));
        plot.layers[1].legendInk = mutedInk;
    }
    validation.shape = LayerShape::DashedLine;
    validation.ink = mutedInk;
    plot.layers.push_back(validation);
    if (const CurvePointer at =
            search.deliveredStep() ? keptPosition(validation.curve, *search.deliveredStep()) : nullptr) {
        const QString name = shown(Text::tr("Delivered model"));
        plot.layers.push_back({.name = name, .legend = name, .shape = LayerShape::Rings, .ink = textInk, .curve = at});
    }
    return plot;
}

Plot ratePlot(const RunData& events, const SearchTrace& search) {
    const std::string score = scoreOf(events);
    Plot plot{.title = shown(score == "r2" ? Text::tr("Learning rate and R²") : Text::tr("Learning rate and accuracy")),
              .y = metricAxis("lr"),
              .right = metricAxis("validation_" + score),
              .markers = stageMarkers(events, search)};
    Layer rate = metricLayer(events, {"lr"});
    rate.legend = shown(Text::tr("Chosen rate"));
    Layer accuracy = metricLayer(events, {"validation_" + score});
    accuracy.shape = LayerShape::DashedLine;
    accuracy.ink = mutedInk;
    accuracy.onRightAxis = true;
    if (accuracy.curve && accuracy.curve->size() > 5) {
        // The untrained model's score would squeeze all the others against the top.
        accuracy.fitWithin.low = accuracy.curve->values().extremes(1, accuracy.curve->size()).lowest.value;
    }
    // With the axis up to 100%, the accuracy usually runs below the rates instead of through them.
    plot.right.atLeast.include(1);
    plot.layers = {accuracy, rate};
    for (const auto& [number, stage] : search.stages()) {
        for (const auto& [trial, traced] : stage.trials) {
            Layer tried = trialLayer(events, {"trial_lr", number, trial}, traced);
            tried.shape = LayerShape::Dots;
            tried.legendInk = mutedInk;
            tried.legend = plot.layers.size() == 2 ? shown(Text::tr("Tried")) : QString();
            plot.layers.push_back(tried);
            // Nor should the last steps of a cool-down, which tend to zero, squeeze the rates that were tried.
            Span& fit = plot.layers[1].fitWithin;
            fit.low =
                std::min({fit.low > 0 ? fit.low : traced.rate, traced.rate, stage.chosenRate.value_or(traced.rate)});
        }
    }
    return plot;
}

Plot trialsPlot(const RunData& events, int number, const TracedStage& stage) {
    const std::string metric = stage.scoredOnValidationCurve ? "trial_validation_loss" : "trial_loss";
    const Text title = stage.isClimb ? Text::tr("Stage %1: the rate doubles") : Text::tr("Trials of stage %1, by rate");
    Plot plot{.title = shown(title.arg(number)),
              .y = {metricTitle(stage.scoredOnValidationCurve ? "validation_loss" : "train_loss")}};
    plot.x.atLeast = {static_cast<double>(stage.step), static_cast<double>(stage.step + stage.trialSteps)};
    std::multimap<double, Layer> byRate;
    std::vector<Layer> forecasts;
    for (const auto& [trial, traced] : stage.trials) {
        Layer layer = trialLayer(events, {metric, number, trial}, traced);
        layer.legend = shownNumber(traced.rate, 2);
        byRate.emplace(traced.rate, layer);
        if (traced.forecast && traced.forecast->size() > 0 && layer.curve) {
            const double highest =
                std::min(layer.curve->values().extremes(0, layer.curve->size()).highest.value, layer.fitWithin.high);
            forecasts.push_back({.name = shown(Text::tr("Forecast of trial %1").arg(trial)),
                                 .shape = LayerShape::DashedLine,
                                 .ink = layer.ink,
                                 .legendInk = mutedInk,
                                 .curve = traced.forecast,
                                 .fitWithin = {0, highest}});
        }
    }
    // A trial's first loss says whether it blew up. If that was one odd batch, all would seem to, so the best one stays
    // in sight.
    double bestMiddle = HUGE_VAL;
    for (const auto& [rate, layer] : byRate) {
        if (layer.curve && layer.curve->size() > 1) {
            bestMiddle = std::fmin(bestMiddle, layer.curve->values()[layer.curve->size() / 2]);
        }
    }
    for (auto& [rate, layer] : byRate) {
        if (std::isfinite(bestMiddle)) {
            layer.fitWithin.high = std::max(layer.fitWithin.high, bestMiddle + std::abs(bestMiddle) / 2);
        }
        plot.layers.push_back(layer);
    }
    if (!forecasts.empty()) {
        forecasts.front().legend = shown(Text::tr("Forecasts"));
        // A forecast knows only steps.
        plot.x.title = axisOf(XAxis::Step).title;
        plot.x.unit = Unit::Count;
    }
    plot.layers.insert(plot.layers.end(), forecasts.begin(), forecasts.end());
    return plot;
}

Plot scorePlot(int number, const TracedStage& stage) {
    Plot plot{
        .title = shown(Text::tr("Scores of stage %1").arg(number)), .x = metricAxis("lr"), .y = {stage.scoreTitle}};
    plot.placeholder = shown(Text::tr("Each trial is scored when it ends."));
    if (stage.lowestRate > 0 && !stage.isClimb) {
        plot.x.atLeast = {stage.lowestRate, stage.highestRate};
    }
    const Span fit = plausibleScores(stage);
    const QString mean = shown(Text::tr("Model mean"));
    plot.layers = {{.legend = shown(Text::tr("±2 deviations")),
                    .shape = LayerShape::Band,
                    .ink = mutedInk,
                    .curve = stage.bandLow,
                    .upper = stage.bandHigh,
                    .fitWithin = fit},
                   {.name = mean, .legend = mean, .ink = mutedInk, .curve = stage.mean, .fitWithin = fit}};
    for (const auto& [trial, traced] : stage.trials) {
        if (traced.score) {
            plot.layers.push_back({.name = trialName(trial, traced.rate),
                                   .legend = plot.layers.size() == 2 ? shown(Text::tr("Tried")) : QString(),
                                   .shape = LayerShape::Dots,
                                   .ink = rateInk(traced.rate),
                                   .legendInk = mutedInk,
                                   .curve = onePoint(traced.rate, *traced.score),
                                   .fitWithin = fit});
        }
    }
    showChoice(plot, stage);
    return plot;
}

} // namespace paceline
