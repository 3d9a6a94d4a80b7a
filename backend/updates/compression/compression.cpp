#include "updates/compression/compression.h"

#include "base/vectorised.h"
#include "updates/compression/bit_stream.h"
#include "updates/compression/qsgd.h"
#include "updates/compression/selection.h"

#include <cmath>
#include <cstring>

namespace paceline {
namespace {

/// Whether first + second is finite everywhere. `second` may be empty.
PACELINE_VECTORISED bool sumIsFinite(std::span<const float> first, std::span<const float> second) {
    Magnitude largest = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        largest = std::max(largest, magnitudeOf(second.empty() ? first[i] : first[i] + second[i]));
    }
    return largest < infiniteMagnitude;
}

float rawFloatAt(std::span<const std::byte> bytes, std::size_t index) {
    float value = 0;
    std::memcpy(&value, bytes.data() + index * sizeof value, sizeof value);
    return value;
}

PACELINE_VECTORISED void addRawFloats(std::span<float> target, std::span<const std::byte> bytes, float scale) {
    for (std::size_t i = 0; i < target.size(); ++i) {
        target[i] += scale * rawFloatAt(bytes, i);
    }
}

void checkRawLength(std::span<const std::byte> message, std::size_t size) {
    if (message.size() != size * sizeof(float)) {
        refuseDamagedUpdate();
    }
}

Entries chooseEntries(const Compression& compression, std::span<const float> values, Random& random) {
    const std::size_t count = compression.chosen(values.size());
    if (compression.kind == Compression::Kind::TopK) {
        return largestOf(values, count);
    }
    Entries entries;
    drawIndices(count, values.size(), random, entries);
    for (Entry& entry : entries) {
        entry.value = values[entry.index];
    }
    return entries;
}

Entries sparsify(const Compression& compression, std::span<const float> update, std::span<float> memory,
                 Random& random) {
    if (!sumIsFinite(update, memory)) {
        // The values that are not finite count as the largest, so the receiver is sure to get one.
        std::vector<float> sum(update.begin(), update.end());
        addRawFloats(std::span(sum).first(memory.size()), std::as_bytes(memory), 1);
        return largestOf(sum, compression.chosen(sum.size()));
    }
    if (memory.empty()) {
        return chooseEntries(compression, update, random);
    }
    addRawFloats(memory, std::as_bytes(update), 1);
    Entries entries = chooseEntries(compression, memory, random);
    for (const Entry& entry : entries) {
        memory[entry.index] = 0;
    }
    return entries;
}

Entries dequantise(Quantised update, int levels) {
    if (!std::isfinite(update.norm)) {
        return {{0, update.norm}};
    }
    for (Entry& entry : update.steps) {
        if (std::abs(entry.value) > static_cast<float>(levels)) {
            refuseDamagedUpdate();
        }
        entry.value = update.norm * (entry.value / static_cast<float>(levels));
    }
    return std::move(update.steps);
}

} // namespace

Compression Compression::of(const Experiment& experiment) {
    return {.kind = experiment[keys::compression::kind],
            .k = experiment[keys::compression::k],
            .withMemory = experiment[keys::compression::memory],
            .levels = static_cast<int>(experiment[keys::compression::levels])};
}

std::size_t Compression::chosen(std::size_t size) const {
    const double count = k < 1 ? std::round(k * static_cast<double>(size)) : k;
    return std::clamp<std::size_t>(static_cast<std::size_t>(count), 1, std::max<std::size_t>(size, 1));
}

Bytes Compression::encode(std::span<const float> update, std::vector<float>& memory, Random& random) const {
    Bytes message;
    if (kind == Kind::None) {
        const auto bytes = std::as_bytes(update);
        message.assign(bytes.begin(), bytes.end());
    } else if (kind == Kind::Qsgd) {
        encodeQuantised(quantise(update, levels, random), update.size(), message);
    } else {
        memory.resize(withMemory ? update.size() : 0);
        encodeEntries(sparsify(*this, update, memory, random), update.size(), message);
    }
    return message;
}

void Compression::addTo(std::span<float> target, std::span<const std::byte> message, float scale) const {
    if (kind == Kind::None) {
        checkRawLength(message, target.size());
        addRawFloats(target, message, scale);
        return;
    }
    for (const Entry& entry : decode(message, target.size())) {
        target[entry.index] += scale * entry.value;
    }
}

Entries Compression::decode(std::span<const std::byte> message, std::size_t size) const {
    if (kind == Kind::None) {
        checkRawLength(message, size);
        Entries entries(size);
        for (std::uint32_t i = 0; i < size; ++i) {
            entries[i] = {i, rawFloatAt(message, i)};
        }
        return entries;
    }
    if (size == 0) {
        return {};
    }
    return kind == Kind::Qsgd ? dequantise(decodeQuantised(message, size), levels) : decodeEntries(message, size);
}

} // namespace paceline
