#include "models/weight_files.h"

#include "core/error.h"
#include "core/option.h"
#include "core/safetensors.h"
#include "core/sha256.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// Where element `index` of a slot, counted in PyTorch's order, lies in the slot's own channels-last order.
std::int64_t storedPlace(const Slot& slot, std::int64_t index) {
    if (slot.shape.size() != 4) {
        return index;
    }
    const std::int64_t channels = slot.shape[1];
    const std::int64_t area = slot.shape[2] * slot.shape[3];
    const std::int64_t inFilter = index % (channels * area);
    return index - inFilter + inFilter % area * channels + inFilter / area;
}

NamedTensor tensorOf(const Layout& layout, const Slot& slot, std::span<const float> weights) {
    NamedTensor tensor{slot.name, slot.shape, std::vector<float>(slot.size())};
    for (std::int64_t i = 0; i < std::ssize(tensor.values); ++i) {
        tensor.values[i] = weights[layout.start(slot) + storedPlace(slot, i)];
    }
    return tensor;
}

std::string listOf(const std::vector<float>& numbers) {
    return formatValue(Reals(numbers.begin(), numbers.end()));
}

} // namespace

void saveWeights(const Path& path, const Layout& layout, std::span<const float> weights, const Scaling& scaling) {
    std::vector<NamedTensor> tensors;
    for (const Slot& slot : layout.slots()) {
        tensors.push_back(tensorOf(layout, slot, weights));
    }
    writeSafetensors(path, tensors, {{"input_mean", listOf(scaling.mean)}, {"input_factor", listOf(scaling.factor)}});
}

std::vector<float> loadWeights(const Path& path, const Layout& layout) {
    const std::vector<NamedTensor> tensors = readSafetensors(path);
    const auto misfit = [&path](const Text& problem) {
        return InputError(Text::tr("%1: %2").arg(path.string()).arg(problem));
    };
    std::vector<float> weights(layout.weightCount());
    for (const Slot& slot : layout.slots()) {
        const auto tensor = std::ranges::find(tensors, slot.name, &NamedTensor::name);
        if (tensor == tensors.end()) {
            throw misfit(
                Text::tr("It has no tensor “%1”. Check that [model] is the one it was saved from.").arg(slot.name));
        }
        if (tensor->shape != slot.shape) {
            throw misfit(Text::tr("“%1” has the shape %2, but the model needs %3.")
                             .arg(slot.name)
                             .arg(formatValue(tensor->shape))
                             .arg(formatValue(slot.shape)));
        }
        if (!std::ranges::all_of(tensor->values, [](float value) { return std::isfinite(value); })) {
            throw misfit(Text::tr("“%1” holds a number that is not finite.").arg(slot.name));
        }
        for (std::int64_t i = 0; i < std::ssize(tensor->values); ++i) {
            weights[layout.start(slot) + storedPlace(slot, i)] = tensor->values[i];
        }
    }
    for (const NamedTensor& tensor : tensors) {
        if (std::ranges::find(layout.slots(), tensor.name, &Slot::name) == layout.slots().end()) {
            throw misfit(Text::tr("The model has no place for its tensor “%1”.").arg(tensor.name));
        }
    }
    return weights;
}

std::string hashParameters(const Layout& layout, std::span<const float> weights) {
    Sha256 hash;
    for (const Slot& slot : layout.slots()) {
        if (!slot.isBuffer) {
            hash.addAll(tensorOf(layout, slot, weights).values);
        }
    }
    return hash.hex();
}

} // namespace paceline
