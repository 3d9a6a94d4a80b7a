#include "updates/compression/wire.h"

#include "updates/compression/bit_stream.h"

#include <array>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

/// The Rice parameter that suits the mean gap between `count` indices.
unsigned lowBitsOfGap(std::size_t count, std::size_t size) {
    return count == 0 ? 0 : std::bit_width(size / count) - 1;
}

void writeIndexed(BitWriter& bits, const Entries& entries, std::size_t size, auto writeValue) {
    bits.writeGamma(static_cast<std::uint32_t>(entries.size() + 1));
    const unsigned lowBits = lowBitsOfGap(entries.size(), size);
    std::uint32_t next = 0;
    for (const Entry& entry : entries) {
        bits.writeRice(entry.index - next, lowBits);
        writeValue(entry.value);
        next = entry.index + 1;
    }
    bits.finish();
}

Entries readIndexed(BitReader& bits, std::size_t size, auto readValue) {
    const std::size_t count = bits.readGamma() - 1;
    if (count > size || count > bits.bitsLeft()) {
        refuseDamagedUpdate();
    }
    const unsigned lowBits = lowBitsOfGap(count, size);
    Entries entries(count);
    std::uint64_t next = 0;
    for (Entry& entry : entries) {
        next += bits.readRice(lowBits);
        if (next >= size) {
            refuseDamagedUpdate();
        }
        entry = {static_cast<std::uint32_t>(next++), readValue()};
    }
    bits.finish();
    return entries;
}

} // namespace

void encodeEntries(const Entries& entries, std::size_t size, Bytes& message) {
    BitWriter bits(message);
    writeIndexed(bits, entries, size, [&bits](float value) { bits.writeFloat(value); });
}

Entries decodeEntries(std::span<const std::byte> message, std::size_t size) {
    BitReader bits(message);
    return readIndexed(bits, size, [&bits] { return bits.readFloat(); });
}

void encodeQuantised(const Quantised& update, std::size_t size, Bytes& message) {
    BitWriter bits(message);
    bits.writeFloat(update.norm);
    writeIndexed(bits, update.steps, size, [&bits](float steps) {
        bits.write(std::bit_cast<std::uint32_t>(steps) >> 31U, 1);
        bits.writeGamma(static_cast<std::uint32_t>(std::abs(steps)));
    });
}

std::size_t lengthOfQuantised(std::span<const std::uint8_t> stays, std::size_t logarithms) {
    const std::size_t count = std::reduce(stays.begin(), stays.end(), std::uint32_t{0});
    const unsigned lowBits = lowBitsOfGap(count, stays.size());
    // The norm and the count; then for each its gap's low part and end mark, its sign, and its gamma code.
    std::size_t bits = 32 + 2 * std::bit_width(count + 1) - 1 + count * (lowBits + 3) + 2 * logarithms;
    std::size_t next = 0;
    for (std::size_t start = 0; start < stays.size(); start += 64) {
        std::array<std::uint64_t, 8> words{};
        std::memcpy(words.data(), &stays[start], std::min<std::size_t>(64, stays.size() - start));
        std::uint64_t found = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            found |= (words[i] * 0x0102040810204080U >> 56U) << (8 * i); // The product packs eight bytes into bits.
        }
        for (; found != 0; found &= found - 1) {
            const std::size_t index = start + std::countr_zero(found);
            bits += (index - next) >> lowBits;
            next = index + 1;
        }
    }
    return (bits + 7) / 8;
}

Quantised decodeQuantised(std::span<const std::byte> message, std::size_t size) {
    BitReader bits(message);
    Quantised update{.norm = bits.readFloat()};
    update.steps = readIndexed(bits, size, [&bits] {
        const float sign = 1 - 2 * static_cast<float>(bits.read(1));
        return sign * static_cast<float>(bits.readGamma());
    });
    return update;
}

} // namespace paceline
