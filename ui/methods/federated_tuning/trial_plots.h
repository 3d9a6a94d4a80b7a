#pragma once

#include "experiment/experiment.h"
#include "ui/charts/plot.h"

#include <QJsonObject>

// What federated tuning and a tuning study show alike.
namespace paceline {

/// One point of a search space that was tried.
struct TunedTrial {
    enum class Proposer { Random, Own, OwnWithPrior, Others };

    /// Whose trial it is: a client, or the run of a study.
    std::int64_t owner = 0;
    /// A value for each dimension. That of a choice is its place among the values.
    std::vector<double> settings;
    /// NaN if it diverged or was pruned.
    double loss = 0;
    Proposer proposer = Proposer::Own;
    bool isPruned = false;
};

/// Reads the settings of an `evaluation` or `tuned` record.
std::vector<double> settingsIn(const QJsonObject& record, const SearchSpace& space);
Value settingValue(const Dimension& dimension, double setting);
QString settingText(const Dimension& dimension, double setting);
/// With the tuned values set.
Experiment withSettings(const Experiment& experiment, const SearchSpace& space, const std::vector<double>& settings);
QString dimensionTitle(const Dimension& dimension);

/// The losses that an axis should make room for: a trial that blew up must not flatten the others.
Span usualLosses(const std::vector<TunedTrial>& trials);

/// Two dimensions of a space. A `y` past the last one stands for the loss.
struct SpaceAxes {
    std::size_t x = 0;
    std::size_t y = 1;
};

/// The trials by who proposed them, with a ring round each of `best`.
Plot spacePlot(const SearchSpace& space, SpaceAxes axes, const QString& lossTitle,
               const std::vector<TunedTrial>& trials, const std::vector<TunedTrial>& best);

} // namespace paceline
