#pragma once

#include <cstdint>

// The two commonest rules on the CPU, each in one pass over memory instead of one for every operation.
namespace paceline {

struct StepArrays {
    float* parameters;
    const float* gradient;
    float* first;
    float* second;
    std::int64_t size;
};

struct MomentumStep {
    float rate;
    float momentum;
    float weightDecay;
    bool nesterov;

    void apply(const StepArrays& arrays) const;
};

struct AdamStep {
    /// Both with the bias corrections worked in.
    float rate;
    float epsilon;
    /// 1 − β₁ and 1 − β₂.
    float meanShare;
    float squareShare;
    /// Adam adds this share of the parameters to the gradient, and AdamW multiplies them by `shrinkage`.
    float weightDecay;
    float shrinkage;

    void apply(const StepArrays& arrays) const;
};

} // namespace paceline
