#pragma once

#include "experiment/experiment.h"
#include "experiment/schema.h"

#include <optional>

namespace paceline {

enum class AttackKind { None, Gaussian, SignFlip, LabelFlip, Little };

namespace keys::attack {
constexpr ChoiceKey<AttackKind> kind{"attack.kind"};
constexpr RealKey clients{"attack.clients"};
constexpr RealKey scale{"attack.scale"};
} // namespace keys::attack

/// The [attack] table.
struct Attack {
    AttackKind kind = AttackKind::None;
    std::optional<double> scale;

    static Attack of(const Experiment& experiment);
};

/// How many of the clients are hostile.
std::int64_t hostileCount(const Experiment& experiment);

Section attackSection();

} // namespace paceline
