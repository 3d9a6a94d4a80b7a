#include "ui/methods/federated_tuning/trial_plots.h"

#include "experiment/schema.h"
#include "experiment/search_space.h"
#include "ui/theme/format.h"

#include <cmath>

namespace paceline {
namespace {

Axis dimensionAxis(const Dimension& dimension) {
    if (!dimension.values.empty()) {
        Axis axis{.title = dimensionTitle(dimension), .atLeast = {-0.5, dimension.high + 0.5}};
        for (std::size_t place = 0; place < dimension.values.size(); ++place) {
            axis.names << settingText(dimension, static_cast<double>(place));
        }
        return axis;
    }
    return {.title = dimensionTitle(dimension),
            .unit = dimension.integer ? Unit::Count : Unit::Plain,
            .log = dimension.log,
            .atLeast = {dimension.low, dimension.high}};
}

} // namespace

std::vector<double> settingsIn(const QJsonObject& record, const SearchSpace& space) {
    std::vector<double> settings;
    for (const Dimension& dimension : space) {
        settings.push_back(record["settings"][QString::fromStdString(dimension.key)].toDouble());
    }
    return settings;
}

Value settingValue(const Dimension& dimension, double setting) {
    if (!dimension.values.empty()) {
        const std::array point = {(setting + 0.5) / static_cast<double>(dimension.values.size())};
        return valuesAt({dimension}, point).at(dimension.key);
    }
    return dimension.integer ? Value(std::int64_t{std::llround(setting)}) : Value(setting);
}

QString settingText(const Dimension& dimension, double setting) {
    return dimension.values.empty() ? shownNumber(setting)
                                    : QString::fromStdString(formatValue(settingValue(dimension, setting)));
}

Experiment withSettings(const Experiment& experiment, const SearchSpace& space, const std::vector<double>& settings) {
    Values values;
    for (std::size_t place = 0; place < space.size(); ++place) {
        values[space[place].key] = settingValue(space[place], settings[place]);
    }
    return experiment.with(values);
}

QString dimensionTitle(const Dimension& dimension) {
    return shown(optionFor(dimension.key).label);
}

Span usualLosses(const std::vector<TunedTrial>& trials) {
    std::vector<double> losses;
    for (const TunedTrial& trial : trials) {
        if (std::isfinite(trial.loss)) {
            losses.push_back(trial.loss);
        }
    }
    if (losses.empty()) {
        return Span::everything();
    }
    const auto median = losses.begin() + (std::ssize(losses) - 1) / 2;
    std::ranges::nth_element(losses, median);
    return *median > 0 ? Span{.low = Span::everything().low, .high = 3 * *median} : Span::everything();
}

Plot spacePlot(const SearchSpace& space, SpaceAxes axes, const QString& lossTitle,
               const std::vector<TunedTrial>& trials, const std::vector<TunedTrial>& best) {
    const bool showsLoss = axes.y >= space.size();
    Plot plot{.title = shown(Text::tr("Trials in the search space")),
              .x = dimensionAxis(space.at(axes.x)),
              .y = showsLoss ? Axis{lossTitle} : dimensionAxis(space[axes.y])};
    const auto add = [&](const Text& name, LayerShape shape, Ink ink, const std::vector<TunedTrial>& among,
                         const std::function<bool(const TunedTrial&)>& belongs) {
        auto curve = std::make_shared<Curve>();
        for (const TunedTrial& trial : among) {
            if (belongs(trial)) {
                curve->append(trial.settings[axes.x], showsLoss ? trial.loss : trial.settings[axes.y]);
            }
        }
        if (curve->size() > 0) {
            plot.layers.push_back({.name = shown(name),
                                   .legend = shown(name),
                                   .shape = shape,
                                   .ink = ink,
                                   .curve = curve,
                                   .fitWithin = showsLoss ? usualLosses(trials) : Span::everything()});
        }
    };
    const auto proposedBy = [](TunedTrial::Proposer proposer) {
        return [proposer](const TunedTrial& trial) { return trial.proposer == proposer && !trial.isPruned; };
    };
    add(Text::tr("Random"), LayerShape::Dots, mutedInk, trials, proposedBy(TunedTrial::Proposer::Random));
    add(Text::tr("Own draw"), LayerShape::Dots, 0, trials, proposedBy(TunedTrial::Proposer::Own));
    add(Text::tr("With the others' prior"), LayerShape::Dots, 1, trials,
        proposedBy(TunedTrial::Proposer::OwnWithPrior));
    add(Text::tr("From the others"), LayerShape::Dots, 4, trials, proposedBy(TunedTrial::Proposer::Others));
    add(Text::tr("Diverged"), LayerShape::Rings, 2, trials,
        [](const TunedTrial& trial) { return !std::isfinite(trial.loss) && !trial.isPruned; });
    add(Text::tr("Pruned"), LayerShape::Rings, 1, trials,
        [&](const TunedTrial& trial) { return trial.isPruned && !showsLoss; });
    add(Text::tr("Best"), LayerShape::Rings, textInk, best, [](const TunedTrial& /*trial*/) { return true; });
    return plot;
}

} // namespace paceline
