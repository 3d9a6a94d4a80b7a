#pragma once

#include <cstdint>

namespace paceline::direct {

/// Where the elements along one side of a matrix lie: evenly spaced, or at listed offsets.
struct Axis {
    std::int64_t stride = 1;
    const std::int64_t* offsets = nullptr;

    [[nodiscard]] std::int64_t operator[](std::int64_t i) const { return offsets != nullptr ? offsets[i] : i * stride; }
};

/// out = left × right. `left` is read where it lies, which spares a convolution its matrix of patches, and a small
/// batch the rearranging of all weights that BLAS begins with.
struct Product {
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
    const float* left;
    Axis leftRows;
    Axis leftDepth;
    /// Columns lie side by side, here and in `out`.
    const float* right;
    std::int64_t rightStride;
    float* out;
    Axis outRows;
    /// The product is added to `out`, whose rows may then overlap.
    bool adds = false;
    /// Otherwise it is added to this row, if there is one.
    const float* bias = nullptr;

    void compute() const;
    /// Shares a large product among the threads, with the same result. The axes of the rows must be evenly spaced.
    void computeOnThreads() const;
};

/// out[column · outStride + row] = values[row · stride + column]
void transpose(const float* values, std::int64_t rows, std::int64_t columns, std::int64_t stride, float* out,
               std::int64_t outStride);
/// Of `count` matrices that lie end to end.
void transposeEach(const float* values, std::int64_t count, std::int64_t rows, std::int64_t columns, float* out);

void addTo(float* values, const float* others, std::int64_t count);
/// Adds each of the rows to `sums`.
void addRows(const float* values, std::int64_t rows, std::int64_t columns, float* sums);

} // namespace paceline::direct
