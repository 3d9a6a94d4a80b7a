#include "training/sparse/weights.h"

#include "training/sparse/kernels.h"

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

float Weights::pull(const Example& row, const Step& step) {
    float score = 0;
    if (lockFree_ && row.columns != nullptr) {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            score += row.values[i] * at(row.columns[i]);
        }
    } else {
        score = dot(row, view().data());
    }
    return step.rate * pullOf(row, step.scaleBefore * score);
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
