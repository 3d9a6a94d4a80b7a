#include "learning/optim/fused_steps.h"

#include "base/vectorised.h"
#include "learning/models/direct/work.h"

#include <cmath>

namespace paceline {
namespace {

PACELINE_VECTORISED void stepWithMomentum(MomentumStep rule, float* __restrict parameters,
                                          const float* __restrict gradient, float* __restrict velocity,
                                          std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float slope = gradient[i] + rule.weightDecay * parameters[i];
        velocity[i] = slope + rule.momentum * velocity[i];
        parameters[i] -= rule.rate * (rule.nesterov ? slope + rule.momentum * velocity[i] : velocity[i]);
    }
}

PACELINE_VECTORISED void stepWithAdam(AdamStep rule, float* __restrict parameters, const float* __restrict gradient,
                                      float* __restrict mean, float* __restrict square, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float slope = gradient[i] + rule.weightDecay * parameters[i];
        mean[i] += rule.meanShare * (slope - mean[i]);
        square[i] += rule.squareShare * (slope * slope - square[i]);
        parameters[i] = rule.shrinkage * parameters[i] - rule.rate * mean[i] / (std::sqrt(square[i]) + rule.epsilon);
    }
}

} // namespace

void MomentumStep::apply(const StepArrays& arrays) const {
    direct::Parts(arrays.size, 1).forEach([&](std::int64_t, std::int64_t at, std::int64_t count) {
        stepWithMomentum(*this, arrays.parameters + at, arrays.gradient + at, arrays.first + at, count);
    });
}

void AdamStep::apply(const StepArrays& arrays) const {
    direct::Parts(arrays.size, 1).forEach([&](std::int64_t, std::int64_t at, std::int64_t count) {
        stepWithAdam(*this, arrays.parameters + at, arrays.gradient + at, arrays.first + at, arrays.second + at, count);
    });
}

} // namespace paceline
