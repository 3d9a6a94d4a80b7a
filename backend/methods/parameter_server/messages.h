#pragma once

#include "base/snapshot.h"

#include <cstdint>

// What the ranks of a parameter server tell each other. Each comment starts with the message's kind. "pull", "halt"
// and "initialise" have no content, "save" and "restore" move a snapshot, and every request is met with a "reply".
namespace paceline::server {

/// "plan", from the tester to the dispatcher: further steps that may be taken.
struct Plan {
    std::int64_t first = 0;
    /// No cycle reaches past this step, which may lie beyond the plan.
    std::int64_t end = 0;
    std::vector<double> rates;
    /// 1 where the tester wants the weights after the step.
    std::vector<std::uint8_t> watched;

    void persist(const Archive& archive) {
        archive.field("first", first);
        archive.field("end", end);
        archive.field("rates", rates);
        archive.field("watched", watched);
    }
};

/// "ticket", from the dispatcher to a worker: the steps of one cycle, which ends in a push.
struct Ticket {
    std::int64_t first = 0;
    std::vector<double> rates;

    void persist(const Archive& archive) {
        archive.field("first", first);
        archive.field("rates", rates);
    }
};

/// One shard's part of a vector: in "push", in "set" (the starting weights), and in the reply to "pull".
struct Part {
    SharedBytes values;
    /// Batch-norm statistics, all of which the last shard holds.
    SharedBytes buffers;
    /// How many updates the shard had applied at the pull.
    std::int64_t version = 0;
    double rate = 0;

    [[nodiscard]] std::int64_t traffic() const { return std::ssize(*values) + (buffers ? std::ssize(*buffers) : 0); }

    void persist(const Archive& archive) {
        archive.field("values", values);
        archive.field("buffers", buffers);
        archive.field("version", version);
        archive.field("rate", rate);
    }
};

/// The reply to "push".
struct Receipt {
    std::int64_t staleness = 0;

    void persist(const Archive& archive) { archive.field("staleness", staleness); }
};

/// "commit", from the dispatcher to a shard: ends a synchronous round with the pushes of these ranks.
struct Commit {
    std::vector<int> ranks;

    void persist(const Archive& archive) { archive.field("ranks", ranks); }
};

/// "cycle", from a worker to the dispatcher and on to the tester: the account of a ticket. Checkpoints hold it too.
struct Cycle {
    int worker = 0;
    std::vector<double> losses;
    /// The highest of any shard.
    std::int64_t staleness = 0;
    /// By shard.
    std::vector<std::int64_t> bytesUp;
    std::vector<std::int64_t> bytesDown;
    /// The working time since the cycle before it ended, whoever's that was.
    double seconds = 0;
    /// The shards' weights after it, if one of its steps is watched.
    SharedBytes weights;

    void persist(const Archive& archive) {
        archive.field("worker", worker);
        archive.field("losses", losses);
        archive.field("staleness", staleness);
        archive.field("bytes_up", bytesUp);
        archive.field("bytes_down", bytesDown);
        archive.field("seconds", seconds);
        archive.field("weights", weights);
    }
};

/// "failure", the last words of a rank; and "lost", which tells the tester of a worker's.
struct Failure {
    int rank = 0;
    /// A serialised Text.
    std::string reason;

    void persist(const Archive& archive) {
        archive.field("rank", rank);
        archive.field("reason", reason);
    }
};

} // namespace paceline::server
