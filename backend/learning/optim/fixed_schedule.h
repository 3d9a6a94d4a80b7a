#pragma once

#include "experiment/experiment.h"

namespace paceline {

/// A constant, step, cosine or linear schedule, after an optional linear warm-up.
class FixedSchedule {
public:
    FixedSchedule(const Experiment& experiment, std::int64_t steps);

    /// The rate of the step that follows `step` earlier ones.
    [[nodiscard]] double rate(std::int64_t step) const;

private:
    ScheduleKind kind_;
    std::int64_t steps_;
    std::int64_t warmup_;
    std::int64_t dropEvery_;
    double dropFactor_;
    double topRate_;
    double finalRate_;
};

} // namespace paceline
