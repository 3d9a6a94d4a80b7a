#include "methods/sparse_sgd/lazy_memory.h"

#include "methods/sparse_sgd/kernels.h"

#include <algorithm>

namespace paceline::sparse {

LazyMemory::LazyMemory(std::span<const float> memory, std::span<const float> weights)
    : stored_((weights.size() + blockSize - 1) / blockSize * blockSize), seen_(stored_.size()) {
    std::ranges::copy(memory, stored_.begin());
    std::ranges::copy(weights, seen_.begin());
}

void LazyMemory::add(const Example& row, float pull, float shrink) {
    addRow(stored_.data(), row, pull);
    drift_ += shrink;
}

void LazyMemory::copyTo(std::span<float> memory) const {
    for (std::uint32_t i = 0; i < memory.size(); ++i) {
        memory[i] = at(i);
    }
}

} // namespace paceline::sparse
