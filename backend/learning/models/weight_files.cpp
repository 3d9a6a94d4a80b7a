#include "learning/models/weight_files.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/safetensors.h"
#include "base/sha256.h"
#include "data/prepare/split_record.h"
#include "experiment/option.h"
#include "learning/models/state_dict.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// Where element `index` of a slot, counted in PyTorch's order, lies in the slot's own channels-last order.
std::int64_t storedPlace(const Slot& slot, std::int64_t index) {
    if (!slot.isChannelsLast()) {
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

bool isCalled(const Slot& slot, const std::string& name) {
    return slot.name == name || std::ranges::find(slot.aliases, name) != slot.aliases.end();
}

bool isFinite(const NamedTensor& tensor) {
    return std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); });
}

/// DistributedDataParallel, torch.compile and Lightning put a word before every name.
void dropWrapperPrefix(std::vector<NamedTensor>& tensors, const Layout& layout) {
    for (const std::string_view prefix : {"model.", "module.", "_orig_mod."}) {
        const bool isUsed =
            std::ranges::any_of(layout.slots(), [prefix](const Slot& slot) { return slot.name.starts_with(prefix); });
        for (NamedTensor& tensor : tensors) {
            if (tensor.name.starts_with(prefix) && !isUsed) {
                tensor.name.erase(0, prefix.size());
            }
        }
    }
}

std::string listOf(const std::vector<float>& numbers) {
    return formatValue(Reals(numbers.begin(), numbers.end()));
}

} // namespace

void saveWeights(const Path& path, const Layout& layout, std::span<const float> weights, const Scaling& scaling) {
    std::vector<NamedTensor> tensors;
    for (const Slot& slot : layout.slots()) {
        if (slot.isIdle) {
            continue;
        }
        tensors.push_back(tensorOf(layout, slot, weights));
        for (const std::string& alias : slot.aliases) {
            tensors.emplace_back(tensorOf(layout, slot, weights)).name = alias;
        }
    }
    std::ranges::copy_if(layout.constants(), std::back_inserter(tensors),
                         [](const NamedTensor& constant) { return constant.type == "F32"; });
    std::map<std::string, std::string> metadata = {{"input_mean", listOf(scaling.mean)},
                                                   {"input_factor", listOf(scaling.factor)}};
    if (scaling.targetMean != 0 || scaling.targetDeviation != 1) {
        metadata["target_mean"] = formatExact(scaling.targetMean);
        metadata["target_deviation"] = formatExact(scaling.targetDeviation);
    }
    if (scaling.splitRecords) {
        metadata[splitRecordsKey] = *scaling.splitRecords;
    }
    writeSealedSafetensors(path, tensors, std::move(metadata));
}

std::vector<float> loadWeights(const Path& path, const Layout& layout) {
    std::vector<NamedTensor> tensors = looksLikeStateDict(path) ? readStateDict(path) : readSafetensors(path);
    dropWrapperPrefix(tensors, layout);
    const auto misfit = [&path](const Text& problem) {
        return InputError(Text::tr("%1: %2").arg(path.string()).arg(problem));
    };
    std::vector<float> weights = layout.draw(0);
    for (const Slot& slot : layout.slots()) {
        const auto tensor =
            std::ranges::find_if(tensors, [&slot](const NamedTensor& t) { return isCalled(slot, t.name); });
        if (slot.isIdle || (tensor == tensors.end() && !slot.integerType.empty())) {
            continue;
        }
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
        if (!isFinite(*tensor)) {
            throw misfit(Text::tr("“%1” holds a number that is not finite.").arg(slot.name));
        }
        for (std::int64_t i = 0; i < std::ssize(tensor->values); ++i) {
            weights[layout.start(slot) + storedPlace(slot, i)] = tensor->values[i];
        }
    }
    for (const NamedTensor& tensor : tensors) {
        const auto isItsPlace = [&tensor](const Slot& slot) { return isCalled(slot, tensor.name); };
        if (std::ranges::none_of(layout.slots(), isItsPlace) && isFinite(tensor)) {
            throw misfit(Text::tr("The model has no place for its tensor “%1”.").arg(tensor.name));
        }
    }
    return weights;
}

std::vector<NamedTensor> asStateDict(std::vector<NamedTensor> saved, const Layout& layout) {
    for (const NamedTensor& constant : layout.constants()) {
        std::erase_if(saved, [&constant](const NamedTensor& tensor) { return tensor.name == constant.name; });
    }
    for (NamedTensor& tensor : saved) {
        const auto slot = std::ranges::find_if(layout.slots(), [&](const Slot& s) { return isCalled(s, tensor.name); });
        if (slot != layout.slots().end() && !slot->integerType.empty()) {
            tensor = asIntegers(tensor, slot->integerType);
        }
    }
    saved.insert(saved.end(), layout.constants().begin(), layout.constants().end());
    return saved;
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
