#pragma once

#include "methods/federated/round_plan.h"

namespace paceline {

/// FedBuff's timeline: clients start as others end, and a round is over when its buffer is full. A client is trained
/// only when its update arrives, so the state is who is at work, and the weights that they were sent.
class BufferedRounds {
public:
    explicit BufferedRounds(const Experiment& experiment);

    /// Goes on to the end of that round, in which clients are sent `weights`. No client is in a buffer twice.
    Cohort advance(const RoundPlanner& planner, std::int64_t round, const SharedBytes& weights);
    void persist(const Archive& archive);

private:
    struct Task {
        int client = 0;
        /// Counts all tasks, and decides this one's draws.
        std::int64_t number = 0;
        std::int64_t round = 0;
        double end = 0;

        void persist(const Archive& archive);
    };

    std::uint64_t seed_;
    std::size_t atOnce_;
    std::int64_t buffer_;

    double now_ = 0;
    std::int64_t started_ = 0;
    std::vector<Task> tasks_;
    /// By the number of their round.
    Snapshot sent_;
};

} // namespace paceline
