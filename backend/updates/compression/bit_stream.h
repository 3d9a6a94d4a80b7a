#pragma once

#include "base/error.h"
#include "base/snapshot.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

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

    /// `count` is at most 56, and `value` is below 2 to that power.
    void write(std::uint64_t value, unsigned count) {
        if (filled_ + sizeof pending_ > bytes_.size()) {
            bytes_.resize(2 * filled_ + 64);
        }
        pending_ |= value << pendingBits_;
        pendingBits_ += count;
        std::memcpy(bytes_.data() + filled_, &pending_, sizeof pending_);
        filled_ += pendingBits_ / 8;
        pending_ >>= pendingBits_ & ~7U;
        pendingBits_ &= 7U;
    }

    void writeFloat(float value) { write(std::bit_cast<std::uint32_t>(value), 32); }

    /// Rice's code: the high part in unary, then `lowBits` bits.
    void writeRice(std::uint32_t value, unsigned lowBits) {
        writeUnaryThen(value >> lowBits, value & ((1U << lowBits) - 1), lowBits);
    }

    /// Elias's gamma code of a value from 1: its length in unary, then its bits below the highest.
    void writeGamma(std::uint32_t value) {
        const unsigned length = std::bit_width(value) - 1;
        writeUnaryThen(length, value ^ (1U << length), length);
    }

    void finish() { bytes_.resize(filled_ + (pendingBits_ > 0 ? 1 : 0)); }

private:
    /// `zeros` zeros and a one, then `value` in `count` bits.
    void writeUnaryThen(std::uint32_t zeros, std::uint32_t value, unsigned count) {
        for (; zeros >= 16; zeros -= 16) {
            write(0, 16);
        }
        write((2 * std::uint64_t{value} + 1) << zeros, zeros + 1 + count);
    }

    Bytes& bytes_;
    std::size_t filled_ = 0;
    std::uint64_t pending_ = 0;
    unsigned pendingBits_ = 0;
};

/// Reads what a BitWriter wrote, and throws rather than pass the end.
class BitReader {
public:
    explicit BitReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t bitsLeft() const { return 8 * bytes_.size() + windowBits_; }

    /// `count` is at most 32.
    std::uint32_t read(unsigned count) {
        if (count > windowBits_) {
            refill(count);
        }
        const std::uint64_t value = window_ & ((std::uint64_t{1} << count) - 1);
        window_ >>= count;
        windowBits_ -= count;
        return static_cast<std::uint32_t>(value);
    }

    float readFloat() { return std::bit_cast<float>(read(32)); }

    std::uint64_t readUnary() {
        std::uint64_t value = 0;
        while (window_ == 0) {
            value += std::exchange(windowBits_, 0);
            refill(1);
        }
        const auto zeros = static_cast<unsigned>(std::countr_zero(window_));
        window_ >>= zeros + 1;
        windowBits_ -= zeros + 1;
        return value + zeros;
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
        if (bitsLeft() >= 8 || window_ != 0) {
            refuseDamagedUpdate();
        }
    }

private:
    void refill(unsigned needed) {
        const std::size_t count = std::min<std::size_t>((63 - windowBits_) / 8, bytes_.size());
        std::uint64_t word = 0;
        if (bytes_.size() >= sizeof word) {
            std::memcpy(&word, bytes_.data(), sizeof word);
        } else {
            std::ranges::copy(bytes_, std::as_writable_bytes(std::span(&word, 1)).begin());
        }
        window_ |= (word & ((std::uint64_t{1} << (8 * count)) - 1)) << windowBits_;
        windowBits_ += 8 * count;
        bytes_ = bytes_.subspan(count);
        if (windowBits_ < needed) {
            refuseDamagedUpdate();
        }
    }

    /// What has not yet moved into the window.
    std::span<const std::byte> bytes_;
    /// The next bits, with zeros above them.
    std::uint64_t window_ = 0;
    unsigned windowBits_ = 0;
};

} // namespace paceline
