#include "methods/parameter_server/push_encoder.h"

#include "updates/compression/wire.h"

#include <algorithm>

namespace paceline::server {
namespace {

/// The entries that fall in a shard, counted from its start.
Entries entriesWithin(const Entries& entries, std::int64_t start, std::int64_t size) {
    const auto from = [&entries](std::int64_t index) {
        return std::ranges::lower_bound(entries, static_cast<std::uint32_t>(index), {}, &Entry::index);
    };
    Entries part(from(start), from(start + size));
    for (Entry& entry : part) {
        entry.index -= static_cast<std::uint32_t>(start);
    }
    return part;
}

} // namespace

std::vector<SharedBytes> encodePush(const ServerSettings& settings, const Compression& compression,
                                    std::span<const float> update, std::vector<float>& memory, Random random) {
    std::vector<SharedBytes> messages(settings.shards);
    if (compression.kind == Compression::Kind::None) {
        for (int shard = 0; shard < settings.shards; ++shard) {
            messages[shard] = shareValues(update.subspan(settings.shardStart(shard), settings.shardSize(shard)));
        }
        return messages;
    }
    const Bytes encoded = compression.encode(update, memory, random);
    const bool isQuantised = compression.kind == Compression::Kind::Qsgd;
    const Quantised whole =
        isQuantised ? decodeQuantised(encoded, update.size()) : Quantised{0, decodeEntries(encoded, update.size())};
    for (int shard = 0; shard < settings.shards; ++shard) {
        const std::int64_t size = settings.shardSize(shard);
        const Quantised part{whole.norm, entriesWithin(whole.steps, settings.shardStart(shard), size)};
        Bytes message;
        isQuantised ? encodeQuantised(part, size, message) : encodeEntries(part.steps, size, message);
        messages[shard] = std::make_shared<const Bytes>(std::move(message));
    }
    return messages;
}

} // namespace paceline::server
