#include "methods/parameter_server/shard_client.h"

#include <algorithm>

namespace paceline::server {

void place(const Part& part, std::int64_t start, std::span<float> weights) {
    const auto end = std::ranges::copy(valuesIn<float>(*part.values), weights.begin() + start).out;
    if (part.buffers) {
        std::ranges::copy(valuesIn<float>(*part.buffers), end);
    }
}

ShardClient::ShardClient(const ServerSettings& settings, Link& link)
    : settings_(settings), link_(link), versions_(settings.shards) {}

Part ShardClient::partFor(int shard, SharedBytes values, std::span<const float> buffers) const {
    const bool holdsBuffers = shard == settings_.shards - 1 && !buffers.empty();
    return {std::move(values), holdsBuffers ? shareValues(buffers) : nullptr, versions_[shard]};
}

std::vector<Message> ShardClient::replies() {
    std::vector<Message> byShard(settings_.shards);
    for (int count = 0; count < settings_.shards; ++count) {
        Message reply = link_.await([](const Message& message) { return message.kind == "reply"; });
        const int shard = ServerSettings::shardAt(reply.sender);
        byShard.at(shard) = std::move(reply);
    }
    return byShard;
}

void ShardClient::set(std::span<const float> weights) {
    for (int shard = 0; shard < settings_.shards; ++shard) {
        const auto values = weights.subspan(settings_.shardStart(shard), settings_.shardSize(shard));
        link_.send(ServerSettings::shardRank(shard),
                   pack("set", partFor(shard, shareValues(values), weights.subspan(settings_.parameters))));
    }
    replies();
}

std::vector<Part> ShardClient::pull(Cycle& cycle) {
    for (int shard = 0; shard < settings_.shards; ++shard) {
        link_.send(ServerSettings::shardRank(shard), {"pull"});
    }
    std::vector<Part> parts;
    for (int shard = 0; const Message& reply : replies()) {
        const Part& part = parts.emplace_back(unpack<Part>(reply));
        versions_[shard] = part.version;
        cycle.bytesDown[shard++] += part.traffic();
    }
    return parts;
}

void ShardClient::pull(std::span<float> weights, Cycle& cycle) {
    for (int shard = 0; const Part& part : pull(cycle)) {
        place(part, settings_.shardStart(shard++), weights);
    }
}

void ShardClient::push(const std::vector<SharedBytes>& messages, std::span<const float> buffers, double rate,
                       Cycle& cycle) {
    for (int shard = 0; shard < settings_.shards; ++shard) {
        Part part = partFor(shard, messages[shard], buffers);
        part.rate = rate;
        cycle.bytesUp[shard] += part.traffic();
        link_.send(ServerSettings::shardRank(shard), pack("push", std::move(part)));
        ++versions_[shard]; // A worker's own pushes do not make it stale.
    }
    for (const Message& reply : replies()) {
        cycle.staleness = std::max(cycle.staleness, unpack<Receipt>(reply).staleness);
    }
}

} // namespace paceline::server
