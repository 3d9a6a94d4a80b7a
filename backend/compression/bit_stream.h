#pragma once

#include "core/error.h"
#include "core/snapshot.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

// Bits packed into bytes, the lowest first.
namespace paceline {

static_assert(std::endian::native == std::endian::little);

[[noreturn]] inline void refuseDamagedUpdate() {
    throw Error(Text::tr("A compressed update is damaged, or was made for a model of another size."));
}

class BitWriter {
public:
    /// Replaces the content of `bytes`, which is complete after finish().
    explicit BitWriter(Bytes& bytes) : bytes_(bytes) {}

    /// `count` is at most 32, and `value` is below 2 to that power.
    void write(std::uint32_t value, unsigned count) {
        if (filled_ + sizeof pending_ > bytes_.size()) {
            bytes_.resize(2 * filled_ + 64);
        }
        pending_ |= std::uint64_t{value} << pendingBits_;
        pendingBits_ += count;
        std::memcpy(bytes_.data() + filled_, &pending_, sizeof pending_);
        filled_ += pendingBits_ / 8;
        pending_ >>= pendingBits_ & ~7U;
        pendingBits_ &= 7U;
    }

    void writeFloat(float value) { write(std::bit_cast<std::uint32_t>(value), 32); }

    /// `value` zeros, then a one.
    void writeUnary(std::uint32_t value) {
        for (; value >= 32; value -= 32) {
            write(0, 32);
        }
        write(1U << value, value + 1);
    }

    /// Rice's code: the high part in unary, then `lowBits` bits.
    void writeRice(std::uint32_t value, unsigned lowBits) {
        writeUnary(value >> lowBits);
        write(value & ((1U << lowBits) - 1), lowBits);
    }

    /// Elias's gamma code of a value from 1: its length in unary, then its bits below the highest.
    void writeGamma(std::uint32_t value) {
        const unsigned length = std::bit_width(value) - 1;
        writeUnary(length);
        write(value ^ (1U << length), length);
    }

    void finish() { bytes_.resize(filled_ + (pendingBits_ > 0 ? 1 : 0)); }

private:
    Bytes& bytes_;
    std::size_t filled_ = 0;
    std::uint64_t pending_ = 0;
    unsigned pendingBits_ = 0;
};

/// Reads what a BitWriter wrote, and throws rather than pass the end.
class BitReader {
public:
    explicit BitReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t bitsLeft() const { return 8 * bytes_.size() - position_; }

    std::uint32_t read(unsigned count) {
        const std::uint64_t value = peek() & ((std::uint64_t{1} << count) - 1);
        skip(count);
        return static_cast<std::uint32_t>(value);
    }

    float readFloat() { return std::bit_cast<float>(read(32)); }

    std::uint64_t readUnary() {
        for (std::uint64_t value = 0;; value += 32) {
            const auto zeros = static_cast<unsigned>(std::countr_zero(peek()));
            skip(std::min(zeros + 1, 32U));
            if (zeros < 32) {
                return value + zeros;
            }
        }
    }

    std::uint64_t readRice(unsigned lowBits) {
        const std::uint64_t high = std::min<std::uint64_t>(readUnary(), UINT32_MAX);
        return (high << lowBits) | read(lowBits);
    }

    std::uint32_t readGamma() {
        const std::uint64_t length = readUnary();
        if (length >= 32) {
            refuseDamagedUpdate();
        }
        return (1U << length) | read(static_cast<unsigned>(length));
    }

    /// Throws unless only the padding of the last byte is left.
    void finish() const {
        if (bitsLeft() >= 8 || peek() != 0) {
            refuseDamagedUpdate();
        }
    }

private:
    /// At least 57 bits, with zeros past the end.
    [[nodiscard]] std::uint64_t peek() const {
        const auto rest = bytes_.subspan(position_ / 8);
        std::uint64_t word = 0;
        if (rest.size() >= sizeof word) {
            std::memcpy(&word, rest.data(), sizeof word);
        } else {
            std::ranges::copy(rest, std::as_writable_bytes(std::span(&word, 1)).begin());
        }
        return word >> (position_ % 8);
    }

    void skip(unsigned count) {
        if (count > bitsLeft()) {
            refuseDamagedUpdate();
        }
        position_ += count;
    }

    std::span<const std::byte> bytes_;
    std::size_t position_ = 0;
};

} // namespace paceline
