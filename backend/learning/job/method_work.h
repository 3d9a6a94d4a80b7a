#pragma once

#include "learning/job/job.h"
#include "learning/job/run_estimate.h"
#include "learning/models/predictions.h"

namespace paceline {

/// The file of a client's weights, or with none of the shared model's. Throws InputError if it is missing or damaged.
using WeightsFile = std::function<Path(std::optional<std::int64_t> client)>;

/// What a method does, which needs more than its description. Each is in methods/NAME/work.cpp, and their registry in
/// engine/methods.cpp.
struct MethodWork {
    std::unique_ptr<Job> (*makeJob)(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                    Ranks& ranks);
    void (*estimate)(RunEstimate& estimate);
    /// For a shared model that is not simply the experiment's network.
    Predictions (*predict)(const Experiment& experiment, const Split& rows, const WeightsFile& weights) = nullptr;
};

} // namespace paceline
