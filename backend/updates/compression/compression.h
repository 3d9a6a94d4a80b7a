#pragma once

#include "base/random.h"
#include "base/snapshot.h"
#include "experiment/experiment.h"
#include "updates/compression/entry.h"

#include <span>

namespace paceline {

/// The [compression] table: how an update is turned into the bytes that travel. It holds no state, so any number
/// of threads can share one. An update has fewer than 2³¹ elements.
struct Compression {
    using Kind = CompressionKind;

    Kind kind = Kind::None;
    /// A count, or a fraction below 1.
    double k = 1;
    bool withMemory = true;
    int levels = 16;

    static Compression of(const Experiment& experiment);

    /// How many of `size` coordinates top-k and random-k choose: at least one, at most all.
    [[nodiscard]] std::size_t chosen(std::size_t size) const;
    [[nodiscard]] bool usesMemory() const { return withMemory && (kind == Kind::TopK || kind == Kind::RandomK); }

    /// The message for `update`; its length is the traffic. `memory` is the sender's own, starts empty, and stays so
    /// unless usesMemory(). An update that is not finite arrives as one that is not, and leaves `memory` as it was.
    [[nodiscard]] Bytes encode(std::span<const float> update, std::vector<float>& memory, Random& random) const;

    /// Adds `scale` times the update in `message` to `target`, which has the length of the update.
    /// Throws Error for a damaged message, before it changes anything.
    void addTo(std::span<float> target, std::span<const std::byte> message, float scale = 1) const;
    /// The coordinates that `message` holds, of an update of `size` elements. Throws Error for a damaged message.
    [[nodiscard]] Entries decode(std::span<const std::byte> message, std::size_t size) const;
};

} // namespace paceline
