#include "experiment/training_length.h"

namespace paceline {

bool leavesLengthOpen(const Experiment& experiment) {
    const auto isVaried = [&experiment](std::string_view key) {
        return experiment.grid().contains(key) || std::ranges::any_of(experiment.variants(), [key](const Variant& one) {
                   return one.values.contains(key);
               });
    };
    return experiment.applies(keys::train::steps) && !experiment.given().contains(keys::train::steps.name) &&
           !isVaried(keys::train::steps) && !isVaried(keys::data::source);
}

std::optional<std::int64_t> stepsForTable(const Experiment& experiment, std::int64_t rows) {
    // By then a network has learnt a table by heart. A search still needs a few hundred steps to see anything.
    constexpr std::int64_t passes = 100;
    constexpr std::int64_t fewest = 500;
    const std::int64_t steps = std::max(passes * (rows / experiment[keys::optimizer::batchSize]), fewest);
    return steps < experiment[keys::train::steps] ? std::optional(steps) : std::nullopt;
}

} // namespace paceline
