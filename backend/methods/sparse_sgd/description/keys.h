#pragma once

#include "experiment/keys.h"

namespace paceline {

enum class SparseRate { Constant, EpochDecay, Decay, Bottou };
enum class SparseEstimate { Final, Mean, Linear, Quadratic };

namespace keys::sparse {
constexpr IntegerKey epochs{"sparse.epochs"};
constexpr ChoiceKey<SparseRate> rate{"sparse.rate"};
constexpr RealKey lr{"sparse.lr"};
constexpr RealKey tau{"sparse.tau"};
constexpr FlagKey precondition{"sparse.precondition"};
constexpr RealKey epochDecay{"sparse.epoch_decay"};
constexpr RealKey l2{"sparse.l2"};
constexpr ChoiceKey<SparseEstimate> estimate{"sparse.estimate"};
constexpr FlagKey shuffle{"sparse.shuffle"};
constexpr RealKey initStd{"sparse.init_std"};
constexpr RealKey target{"sparse.target"};
constexpr IntegerKey evaluationsPerEpoch{"sparse.evaluations_per_epoch"};
constexpr FlagKey findOptimum{"sparse.find_optimum"};
} // namespace keys::sparse

} // namespace paceline
