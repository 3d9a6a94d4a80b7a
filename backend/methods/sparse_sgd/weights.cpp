#include "methods/sparse_sgd/weights.h"

#include "methods/sparse_sgd/kernels.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace paceline::sparse {
namespace {

static_assert(std::atomic_ref<float>::is_always_lock_free);

float loadRelaxed(float& shared) {
    return std::atomic_ref(shared).load(std::memory_order_relaxed);
}

/// Quick, but a change that another thread makes at the same moment is lost.
float addRelaxed(float& shared, float change) {
    const float sum = loadRelaxed(shared) + change;
    std::atomic_ref(shared).store(sum, std::memory_order_relaxed);
    return sum;
}

} // namespace

float Weights::at(std::uint32_t index) const {
    return loadRelaxed(values_[index]);
}

std::span<const float> Weights::view() {
    if (!lockFree_) {
        return values_;
    }
    copy_.resize(size());
    const std::span<float> values = values_;
    float* copy = copy_.data();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < values.size(); ++i) {
        copy[i] = loadRelaxed(values[i]);
    }
    return copy_;
}

float Weights::dotLockFree(const Example& row) const {
    float* values = values_.data();
    float score = 0;
    if (row.columns != nullptr) {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            score += row.values[i] * loadRelaxed(values[row.columns[i]]);
        }
        return score;
    }
    // Lines that another core has written take long to come, so all are asked for at once.
    for (std::uint32_t i = 0; i < row.size; i += cellsPerCacheLine) {
        __builtin_prefetch(values + i);
    }
    // Atomic loads do not vectorise, so the weights are copied: in parts, while more of the row arrives from memory.
    std::array<float, 256> copy{};
    for (std::uint32_t start = 0; start < row.size; start += copy.size()) {
        const auto count = std::min<std::uint32_t>(row.size - start, copy.size());
        const float* part = row.values + start;
        prefetch({.values = part + count, .size = std::min<std::uint32_t>(row.size - start - count, copy.size())});
        float* shared = values + start;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i) {
            copy[i] = loadRelaxed(shared[i]);
        }
        score += dot({.values = part, .size = count}, copy.data());
    }
    return score;
}

float Weights::pull(const Example& row, const Step& step) {
    const float score = lockFree_ ? dotLockFree(row) : dot(row, values_.data());
    return step.rate * pullOf(row, step.scaleBefore * score);
}

#ifdef __x86_64__
[[gnu::target("prfchw")]] // Processors without this hint ignore it.
#endif
void Weights::announce(const Entries& entries) const {
    for (const Entry& entry : entries) {
        __builtin_prefetch(&values_[entry.index], 1);
        if (!gain_.empty()) {
            __builtin_prefetch(&gain_[entry.index], 1);
        }
    }
}

float Weights::add(Entry entry, const Step& step) {
    float& value = values_[entry.index];
    if (gain_.empty()) {
        return addRelaxed(value, entry.value);
    }
    gain_[entry.index] += step.tail * entry.value;
    // The estimate has now counted the change, so it must not get lost.
    return lockFree_ ? std::atomic_ref(value).fetch_add(entry.value, std::memory_order_relaxed) + entry.value
                     : value += entry.value;
}

void Weights::add(const Example& row, float factor, const Step& step) {
    if (!lockFree_ && gain_.empty()) {
        addRow(values_.data(), row, factor);
    } else if (!lockFree_) {
        addRow(values_.data(), gain_.data(), row, factor, factor * step.tail);
    } else if (row.columns == nullptr) {
        addDenseRowLockFree(row, factor, step);
    } else {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            add({row.columns[i], factor * row.values[i]}, step);
        }
    }
}

void Weights::addDenseRowLockFree(const Example& row, float factor, const Step& step) {
    // Here changes are often lost, and guarding each would be slow. So the estimate counts the values themselves.
    copy_.resize(size());
    const std::span<float> values = values_;
    const float* cells = row.values;
    float* copy = copy_.data();
#pragma GCC unroll 4
    for (std::size_t i = 0; i < values.size(); ++i) {
        copy[i] = addRelaxed(values[i], factor * cells[i]);
    }
    const float share = step.share;
    for (std::size_t i = 0; i < gain_.size(); ++i) {
        gain_[i] += share * (copy[i] - start_[i]);
    }
}

} // namespace paceline::sparse
