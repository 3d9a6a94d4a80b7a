#pragma once

#include "transport/transport.h"

namespace paceline {

/// A message on its way to another process.
struct Envelope {
    std::string transport;
    int receiver = 0;
    Message message;

    /// The first eight bytes hold the length of the whole.
    [[nodiscard]] Bytes encode() const;
    /// Throws Error if `bytes` is no envelope.
    static Envelope decode(std::span<const std::byte> bytes);
    /// Whether `bytes` holds all that it announces.
    static bool isWhole(std::span<const std::byte> bytes);
};

} // namespace paceline
