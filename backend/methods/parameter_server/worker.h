#pragma once

#include "data/prepare/batches.h"
#include "learning/models/problem.h"
#include "learning/optim/optimizer.h"
#include "methods/parameter_server/rule.h"
#include "methods/parameter_server/shard_client.h"
#include "methods/parameter_server/shared_floats.h"
#include "updates/compression/compression.h"

namespace paceline::server {

/// What every worker is built from.
struct Blueprint {
    Experiment experiment;
    ServerSettings settings;
    /// Each worker's own, or one split that they share.
    std::vector<Split> rows;
    Scaling scaling;
    std::vector<float> startingWeights;
};

/// Turns tickets into pushes. A step's number alone decides which batch of its rows it takes.
class Worker {
public:
    Worker(const Blueprint& blueprint, int number, Link& link);

    [[noreturn]] void run();
    void persist(const Archive& archive);

private:
    Cycle work(const Ticket& ticket);
    void takeWeights(Cycle& cycle);
    void step(std::int64_t number, double rate, Cycle& cycle);
    void collectLosses(Cycle& cycle);
    /// For each shard, what Downpour's steps have changed.
    [[nodiscard]] std::vector<SharedBytes> changesIn(std::span<const float> weights);
    void push(const Ticket& ticket, Cycle& cycle);
    /// Puts what is to be pushed in outgoing_, followed by the buffers.
    void prepareUpdate(double rate, Cycle& cycle);
    void prepareGradients(double rate);
    void prepareElasticPull(Cycle& cycle);
    [[nodiscard]] std::span<float> update() { return std::span(outgoing_).first(settings_.parameters); }

    const Blueprint& blueprint_;
    const ServerSettings& settings_;
    int number_;
    Link& link_;
    ShardClient shards_;
    std::uint64_t seed_;
    Compression compression_;
    /// The rate of the local steps where the schedule steers the rule's.
    double localRate_;
    float elasticity_;
    double slowdown_;
    const Split& rows_;
    Batches batches_;

    Problem problem_;
    Optimizer optimizer_;
    std::optional<ShardRule> localRule_;
    std::vector<float> memory_;
    /// Whether it has weights of its own, which outlast a cycle.
    bool hasWeights_ = false;

    FlatVector gradientSum_;
    /// The weights that the cycle began with, as the shards sent them.
    std::vector<Part> start_;
    std::vector<SharedFloats> changes_;
    std::vector<float> pulled_;
    std::vector<float> outgoing_;
    /// The waiting that a straggler still owes, as it waits in whole milliseconds.
    double secondsOwed_ = 0;
};

} // namespace paceline::server
