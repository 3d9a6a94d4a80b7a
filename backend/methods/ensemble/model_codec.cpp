#include "methods/ensemble/model_codec.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace paceline {
namespace {

/// Calls `visit(numbers, isQuantised)` for each row of each matrix, and for each vector.
template <typename Float, typename Visit>
void forEachPart(const Layout& layout, std::span<Float> weights, Visit visit) {
    for (const Slot& slot : layout.slots()) {
        const bool isMatrix = slot.shape.size() > 1;
        const std::int64_t length = isMatrix ? slot.size() / slot.shape[0] : slot.size();
        for (std::int64_t first = 0; first < slot.size(); first += length) {
            visit(weights.subspan(layout.start(slot) + first, length), isMatrix);
        }
    }
}

} // namespace

Bytes encodeInt8(const Layout& layout, std::span<const float> weights) {
    Bytes bytes;
    const auto appendFloats = [&bytes](std::span<const float> values) {
        std::ranges::copy(std::as_bytes(values), std::back_inserter(bytes));
    };
    forEachPart(layout, weights, [&](std::span<const float> part, bool isQuantised) {
        if (!isQuantised) {
            appendFloats(part);
            return;
        }
        const auto [lowest, highest] = std::ranges::minmax(part);
        const float scale = std::max(-lowest, highest) / 127;
        appendFloats({&scale, 1});
        for (const float value : part) {
            bytes.push_back(static_cast<std::byte>(scale > 0 ? std::lround(value / scale) : 0));
        }
    });
    return bytes;
}

std::vector<float> decodeInt8(const Layout& layout, std::span<const std::byte> bytes) {
    const auto take = [&bytes](std::size_t count) {
        if (count > bytes.size()) {
            throw std::length_error("an INT8 model is cut short");
        }
        return std::exchange(bytes, bytes.subspan(count)).first(count);
    };
    const auto takeFloats = [&take](std::span<float> values) {
        std::ranges::copy(take(values.size_bytes()), std::as_writable_bytes(values).begin());
    };
    std::vector<float> weights(layout.weightCount());
    forEachPart(layout, std::span(weights), [&](std::span<float> part, bool isQuantised) {
        float scale = 0;
        takeFloats(isQuantised ? std::span(&scale, 1) : part);
        if (isQuantised) {
            std::ranges::transform(take(part.size()), part.begin(),
                                   [scale](std::byte level) { return scale * static_cast<std::int8_t>(level); });
        }
    });
    return weights;
}

} // namespace paceline
