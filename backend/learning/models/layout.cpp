#include "learning/models/layout.h"

#include "base/error.h"
#include "base/random.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace paceline {

std::int64_t Slot::size() const {
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

std::size_t Layout::add(Slot slot) {
    constexpr std::int64_t mostWeights = 500'000'000;
    std::int64_t& count = slot.isBuffer ? bufferCount_ : parameterCount_;
    slot.offset = count;
    count += slot.size();
    if (weightCount() > mostWeights) {
        throw InputError(Text::tr("The model has more than the limit of %1 weights. Make model.hidden smaller, or give "
                                  "data.source fewer features.")
                             .arg(mostWeights));
    }
    slots_.push_back(std::move(slot));
    return slots_.size() - 1;
}

bool Layout::hasBatchNorm() const {
    return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.name.ends_with("running_mean"); });
}

std::vector<float> Layout::draw(std::uint64_t seed, std::uint64_t client) const {
    Random random(seed, "starting weights", client);
    std::vector<float> weights(weightCount());
    for (const Slot& slot : slots_) {
        if (!slot.given.empty()) {
            std::ranges::copy(slot.given, weights.begin() + start(slot));
            continue;
        }
        for (float& weight : std::span(weights).subspan(start(slot), slot.size())) {
            double unit = 1;
            if (slot.fill != Slot::Fill::Constant) {
                unit = slot.fill == Slot::Fill::Uniform ? random.uniform(-1, 1) : random.normal();
            }
            weight = static_cast<float>(slot.scale * unit);
        }
    }
    return weights;
}

} // namespace paceline
