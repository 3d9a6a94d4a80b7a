#include "methods/federated/shared_part.h"

#include "learning/models/problem.h"
#include "methods/federated/description/personalisation.h"

namespace paceline {
namespace {

/// Where the parameters begin whose names differ from the last one's only after the last dot.
std::int64_t startOfLastLayer(const Layout& layout) {
    const auto layerOf = [](const Slot& slot) { return slot.name.substr(0, slot.name.rfind('.') + 1); };
    const Slot* first = nullptr;
    for (const Slot& slot : layout.slots()) {
        if (!slot.isBuffer && (first == nullptr || layerOf(slot) != layerOf(*first))) {
            first = &slot;
        }
    }
    return first == nullptr ? 0 : first->offset;
}

} // namespace

SharedPart::SharedPart(const Experiment& experiment, const Layout& layout) : bodySize_(layout.parameterCount()) {
    if (experiment[keys::federated::personalisation] != PersonalKind::FedPer) {
        return;
    }
    bodySize_ = startOfLastLayer(layout);
    if (bodySize_ == 0) {
        throw InputError(Text::tr("federated.personalisation fedper keeps the last layer at the clients, so the model "
                                  "needs more than one."));
    }
    const Floats start = startingWeights(experiment, layout);
    firstHead_.assign(start.begin() + bodySize_, start.begin() + layout.parameterCount());
}

Floats SharedPart::of(Floats weights) const {
    weights.erase(weights.begin() + bodySize_, weights.begin() + bodySize_ + std::ssize(firstHead_));
    return weights;
}

std::span<const float> SharedPart::headOf(const Floats& weights) const {
    return std::span(weights).subspan(bodySize_, firstHead_.size());
}

Floats SharedPart::withHead(std::span<const float> shared, std::span<const float> head) const {
    const std::span<const float> used = head.empty() ? firstHead_ : head;
    Floats whole(shared.begin(), shared.end());
    whole.insert(whole.begin() + bodySize_, used.begin(), used.end());
    return whole;
}

} // namespace paceline
