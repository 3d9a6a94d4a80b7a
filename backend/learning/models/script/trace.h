#pragma once

#include <ATen/core/ivalue.h>

#include <optional>

namespace torch::jit {
struct Module;
}

namespace paceline {

/// What a script does to a batch, without its conditions, loops and sums of sizes.
struct Trace {
    struct Step {
        /// ATen's, without the underscore of a form that works in place.
        std::string name;
        std::vector<c10::IValue> arguments;
        /// The earlier steps whose outputs are among the arguments.
        std::vector<std::size_t> sources;
        at::Tensor output;
    };

    /// The first stands for the input.
    std::vector<Step> steps;
    std::size_t result = 0;
};

/// Runs the module on `input`, in its present mode. Gives nothing unless every batch would take the same steps,
/// whatever its numbers, its number of rows and the batches before it.
std::optional<Trace> traceScript(const torch::jit::Module& module, const at::Tensor& input);

} // namespace paceline
