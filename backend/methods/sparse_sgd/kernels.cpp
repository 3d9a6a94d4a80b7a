#include "methods/sparse_sgd/kernels.h"

#include "base/vectorised.h"

#include <algorithm>
#include <array>

namespace paceline::sparse {
namespace {

/// Four running sums let the additions overlap.
template <typename Real>
[[gnu::always_inline]] inline Real sparseDot(const Example row, const Real* vector) {
    std::array<Real, 4> sums{};
    std::size_t i = 0;
    for (; i + sums.size() <= row.size; i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += row.values[i + lane] * vector[row.columns[i + lane]];
        }
    }
    for (; i < row.size; ++i) {
        sums[0] += row.values[i] * vector[row.columns[i]];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

[[gnu::always_inline]] inline void forEachCell(const Example row, auto visit) {
    if (row.columns == nullptr) {
        for (std::size_t i = 0; i < row.size; ++i) {
            visit(i, row.values[i]);
        }
    } else {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < row.size; ++i) {
            visit(row.columns[i], row.values[i]);
        }
    }
}

} // namespace

PACELINE_VECTORISED float dot(const Example& row, const float* vector) {
    return row.columns == nullptr ? denseDot<float>(row.values, vector, row.size) : sparseDot(row, vector);
}

PACELINE_VECTORISED double dot(const Example& row, const double* vector) {
    return row.columns == nullptr ? denseDot<double>(row.values, vector, row.size) : sparseDot(row, vector);
}

PACELINE_VECTORISED void addRow(float* vector, const Example& row, float factor) {
    forEachCell(row, [=](std::size_t i, float value) { vector[i] += factor * value; });
}

PACELINE_VECTORISED void addRow(double* vector, const Example& row, double factor) {
    forEachCell(row, [=](std::size_t i, float value) { vector[i] += factor * value; });
}

PACELINE_VECTORISED void addRow(float* first, float* second, const Example& row, float firstFactor,
                                float secondFactor) {
    forEachCell(row, [=](std::size_t i, float value) {
        first[i] += firstFactor * value;
        second[i] += secondFactor * value;
    });
}

void prefetch(const Example& row) {
    // Beyond this the processor sees the pattern by itself.
    const std::uint32_t cells = std::min(row.size, 16 * cellsPerCacheLine);
    for (std::uint32_t i = 0; i < cells + cellsPerCacheLine; i += cellsPerCacheLine) {
        __builtin_prefetch(row.values + std::min(i, cells));
        if (row.columns != nullptr) {
            __builtin_prefetch(row.columns + std::min(i, cells));
        }
    }
}

} // namespace paceline::sparse
