#pragma once

#include "experiment/experiment.h"
#include "methods/parameter_server/description/keys.h"

#include <optional>

namespace paceline {

/// The [server] table, and who has which rank: the tester, the dispatcher, the shards, then the workers.
struct ServerSettings {
    using Algorithm = ServerAlgorithm;

    static constexpr int testerRank = 0;
    static constexpr int dispatcherRank = 1;

    /// Throws InputError if there are more shards than parameters.
    ServerSettings(const Experiment& experiment, std::int64_t parameterCount);

    [[nodiscard]] static int shardRank(int shard) { return 2 + shard; }
    [[nodiscard]] static int shardAt(int rank) { return rank - shardRank(0); }
    [[nodiscard]] int workerRank(int worker) const { return shardRank(shards) + worker; }
    /// Negative for a rank that is no worker's.
    [[nodiscard]] int workerAt(int rank) const { return rank - workerRank(0); }
    [[nodiscard]] int ranks() const { return workerRank(workers); }

    [[nodiscard]] std::int64_t shardStart(int shard) const { return parameters / shards * shard; }
    /// The last shard takes the remainder.
    [[nodiscard]] std::int64_t shardSize(int shard) const {
        return shard == shards - 1 ? parameters - shardStart(shard) : parameters / shards;
    }
    [[nodiscard]] bool isElastic() const { return algorithm == Algorithm::Easgd || algorithm == Algorithm::Eamsgd; }
    [[nodiscard]] bool isSynchronous() const { return maxStaleness == 0; }

    Algorithm algorithm;
    std::int64_t parameters;
    int shards;
    int workers;
    std::int64_t period;
    std::optional<std::int64_t> maxStaleness;
    /// Whether a rule other than `add` turns gradients into updates, and whether the workers run it, not the shards.
    bool hasRule;
    bool ruleIsLocal;
};

} // namespace paceline
