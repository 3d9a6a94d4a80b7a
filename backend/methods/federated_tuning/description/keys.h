#pragma once

#include "experiment/keys.h"

namespace paceline {

enum class TuningScore { Loss, Diff };
enum class Sharing { Prior, InverseSquare, InverseRoot };

namespace keys::tuning {
constexpr SpaceKey space{"tuning.space"};
constexpr IntegerKey localIterations{"tuning.local_iterations"};
constexpr IntegerKey iterations{"tuning.iterations"};
constexpr IntegerListKey targets{"tuning.targets"};
constexpr FlagKey newcomers{"tuning.newcomers"};
constexpr FileKey vectors{"tuning.vectors"};
constexpr ChoiceKey<TuningScore> score{"tuning.score"};
constexpr ChoiceKey<Sharing> sharing{"tuning.sharing"};
constexpr IntegerKey featureSeed{"tuning.feature_seed"};
constexpr IntegerKey features{"tuning.features"};
constexpr RealKey featureLength{"tuning.feature_length"};
constexpr RealKey featureVariance{"tuning.feature_variance"};
constexpr RealKey featureNoise{"tuning.feature_noise"};
constexpr IntegerKey initialPoints{"tuning.initial_points"};
constexpr IntegerKey ownFeatures{"tuning.own_features"};
constexpr RealKey length{"tuning.length"};
constexpr RealKey variance{"tuning.variance"};
constexpr RealKey noise{"tuning.noise"};
constexpr RealKey exploration{"tuning.exploration"};
constexpr IntegerKey refitEvery{"tuning.refit_every"};
constexpr IntegerKey candidates{"tuning.candidates"};
} // namespace keys::tuning

} // namespace paceline
