#pragma once

#include "base/snapshot.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/federation.h"

#include <cmath>

namespace paceline {

struct Participant {
    int client = 0;
    std::int64_t steps = 0;
    /// Not yet divided by the round's total.
    double weight = 0;
    bool dropsOut = false;
    /// What its steps take by the simulated clock, and whether that is past the deadline.
    double seconds = 0;
    bool isLate = false;
    /// The server steps since it was sent its weights, and those weights if they are not the current ones.
    std::int64_t staleness = 0;
    SharedBytes staleWeights;

    /// FedBuff's.
    [[nodiscard]] double discount() const { return 1 / std::sqrt(1 + static_cast<double>(staleness)); }
};

/// Who answers a round, or fails to.
struct Cohort {
    std::vector<Participant> participants;
    /// How many clients are sent weights in it.
    std::int64_t started = 0;
    /// By the simulated clock.
    double seconds = 0;
};

/// Decides who takes part in a round and for how long, from the seed and the round's number alone.
class RoundPlanner {
public:
    RoundPlanner(const Experiment& experiment, const Federation& federation);
    /// For clients with so many training rows.
    RoundPlanner(const Experiment& experiment, std::vector<std::int64_t> rows);

    /// The longest work first, which keeps every worker busy to the end. Updates are summed in this order.
    [[nodiscard]] std::vector<Participant> plan(std::int64_t round) const;
    /// The same for clients that have been drawn elsewhere.
    [[nodiscard]] std::vector<Participant> plan(std::int64_t round, std::span<const int> clients) const;
    [[nodiscard]] Participant participant(int client, std::int64_t round) const;
    /// A round that waits for the slowest of them, or until the deadline.
    [[nodiscard]] Cohort waitFor(std::vector<Participant> participants) const;
    /// Those that are large enough to take part.
    [[nodiscard]] std::vector<int> eligible() const;
    /// At least one.
    [[nodiscard]] std::int64_t stepsIn(double epochs, int client) const;
    /// Throws InputError if no client could meet the deadline.
    void checkDeadline() const;

private:
    [[nodiscard]] std::int64_t stepsOf(double work, int client) const;
    [[nodiscard]] double secondsPerStep(int client) const;

    std::uint64_t seed_;
    std::vector<std::int64_t> rows_;
    std::int64_t perRound_;
    std::int64_t batchSize_;
    bool countsSteps_;
    Reals work_;
    std::int64_t mostSteps_;
    Weighting weighting_;
    double dropout_;
    double stepSeconds_;
    double speedSpread_;
    std::optional<double> deadline_;
};

} // namespace paceline
