#pragma once

#include "base/demand.h"
#include "data/prepare/dataset.h"
#include "transport/ranks.h"

namespace paceline {

/// What this process will need for a run, beyond its rows. A method adds what grows with an option or with the rows'
/// width. It leaves out a network's activations and what a GPU holds, so it errs on the low side.
struct RunEstimate {
    const Experiment& experiment;
    const Dataset& data;
    const Ranks& ranks;
    std::int64_t weights;
    Demand demand;

    /// The bytes of one copy of the weights.
    [[nodiscard]] double copy() const { return static_cast<double>(weights) * sizeof(float); }
    /// What all clients send is on rank 0.
    [[nodiscard]] double ifServer(double bytes) const { return ranks.rank() == 0 ? bytes : 0; }

    // Causes for a Demand.
    [[nodiscard]] Text setting(std::initializer_list<const char*> keys) const;
    [[nodiscard]] Text withModel(const char* key) const;
    [[nodiscard]] Text withWidth(const Text& cause) const;

    /// A network, and `workers` that each have `copies` of its weights and a batch. `key` sets their number.
    void addNetworks(double workers, double copies, const char* key);
    /// The same for the threads that serve so many clients at once.
    void addClientWorkers(double clients);
};

} // namespace paceline
