#pragma once

#include "methods/parameter_server/link.h"
#include "methods/parameter_server/messages.h"
#include "methods/parameter_server/rule.h"
#include "methods/parameter_server/settings.h"
#include "methods/parameter_server/shared_floats.h"
#include "updates/compression/compression.h"

namespace paceline::server {

/// A contiguous part of the parameters, with its rule's state. It handles one message at a time, so a pull never
/// sees half a push.
class Shard {
public:
    Shard(const Experiment& experiment, const ServerSettings& settings, int number);

    /// Serves nothing until it has been given its starting weights.
    [[noreturn]] void run(Link& link);
    Snapshot answer(const Message& request);
    void persist(const Archive& archive);

private:
    Receipt push(int sender, Part part);
    void commit(const Commit& round);
    /// Applies `pushes` as one update.
    void apply(std::span<const Part> pushes);
    void takeBuffers(std::span<const Part> pushes);

    ServerSettings settings_;
    Compression compression_;
    SharedFloats parameters_;
    /// Empty where pushes are simply added.
    std::optional<ShardRule> rule_;
    SharedBytes buffers_;
    std::int64_t version_ = 0;

    std::vector<float> gradient_;
    /// The pushes of the synchronous round under way, by rank.
    std::map<int, Part> held_;
};

} // namespace paceline::server
