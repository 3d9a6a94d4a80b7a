#pragma once

#include "experiment/option.h"

// The options of the simulated clock.
namespace paceline {

namespace keys::federated {
constexpr RealKey stepSeconds{"federated.step_seconds"};
constexpr RealKey speedSpread{"federated.speed_spread"};
constexpr RealKey deadline{"federated.deadline"};
constexpr IntegerKey buffer{"federated.buffer"};
} // namespace keys::federated

std::vector<Option> timingOptions();

} // namespace paceline
