#pragma once

#include "methods/parameter_server/link.h"
#include "methods/parameter_server/messages.h"
#include "methods/parameter_server/settings.h"

namespace paceline::server {

/// A worker's dealings with all shards as one vector. Each call returns once every shard has answered.
class ShardClient {
public:
    ShardClient(const ServerSettings& settings, Link& link);

    /// Gives the shards their starting weights.
    void set(std::span<const float> weights);
    /// Each shard's part. It counts the traffic in `cycle`.
    std::vector<Part> pull(Cycle& cycle);
    /// The same, put together in `weights`.
    void pull(std::span<float> weights, Cycle& cycle);
    /// Sends each shard its message, and notes the traffic and the staleness in `cycle`.
    void push(const std::vector<SharedBytes>& messages, std::span<const float> buffers, double rate, Cycle& cycle);

    void persist(const Archive& archive) { archive.field("versions", versions_); }

private:
    [[nodiscard]] Part partFor(int shard, SharedBytes values, std::span<const float> buffers) const;
    /// By shard.
    std::vector<Message> replies();

    ServerSettings settings_;
    Link& link_;
    /// The version of each shard that the worker's weights build on.
    std::vector<std::int64_t> versions_;
};

/// Copies a shard's reply to a pull into its place among the weights.
void place(const Part& part, std::int64_t start, std::span<float> weights);

} // namespace paceline::server
