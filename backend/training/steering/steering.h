#pragma once

#include "training/steering/kept_path.h"

namespace paceline {

/// Decides which steps a KeptPath takes, at which rates.
class Steering {
public:
    virtual ~Steering() = default;

    /// Takes at most one step.
    virtual void advance(RunContext& context) = 0;
    virtual void persist(const Archive& archive) = 0;
    [[nodiscard]] virtual Progress progress() const = 0;
};

std::unique_ptr<Steering> makeFixedSteering(const Experiment& experiment, KeptPath& path);
std::unique_ptr<Steering> makeSearchSteering(const Experiment& experiment, KeptPath& path);

} // namespace paceline
