#include "learning/models/direct/matrix_kernels.h"

#include "base/vectorised.h"
#include "learning/models/direct/work.h"

#include <algorithm>
#include <array>

namespace paceline::direct {
namespace {

/// So much of the depth is taken at a time that a panel of `right` stays in the first cache.
constexpr std::int64_t depthAtOnce = 256;

template <int Lanes>
struct Vector {
    using Type [[gnu::vector_size(4 * Lanes)]] = float;
    using Loose [[gnu::vector_size(4 * Lanes), gnu::aligned(4), gnu::may_alias]] = float;
};

/// A stretch of the depth, and as many columns as a tile has.
struct Panel {
    const std::int64_t* leftOffsets;
    std::int64_t depth;
    const float* right;
    std::int64_t stride;
    std::int64_t column;
    std::int64_t width;
    bool adds;
};

/// Its sums stay in registers. Past the last row it repeats that one.
template <int Lanes, int Rows, int Vectors>
[[gnu::always_inline]] inline void computeTile(const Product& product, const Panel& panel, std::int64_t firstRow) {
    using Loose = Vector<Lanes>::Loose;
    const std::int64_t rows = product.rows - firstRow;
    const float* left[Rows];
#pragma GCC unroll 8
    for (int i = 0; i < Rows; ++i) {
        left[i] = product.left + product.leftRows[firstRow + std::min<std::int64_t>(i, rows - 1)];
    }
    typename Vector<Lanes>::Type sums[Rows][Vectors] = {};
    const float* right = panel.right;
#pragma GCC unroll 2
    for (std::int64_t k = 0; k < panel.depth; ++k, right += panel.stride) {
        const std::int64_t offset = panel.leftOffsets[k];
#pragma GCC unroll 16
        for (int i = 0; i < Rows * Vectors; ++i) {
            sums[i / Vectors][i % Vectors] +=
                left[i / Vectors][offset] * reinterpret_cast<const Loose*>(right)[i % Vectors];
        }
    }
    static constexpr std::array<float, Lanes * Vectors> zeros{};
    const float* const bias = product.bias != nullptr ? product.bias + panel.column : zeros.data();
#pragma GCC unroll 8
    for (int i = 0; i < Rows; ++i) {
        if (i >= rows) {
            break;
        }
        float* const out = product.out + product.outRows[firstRow + i] + panel.column;
        const float* const base = panel.adds ? out : bias;
        if (panel.width == Lanes * Vectors) {
#pragma GCC unroll 2
            for (int v = 0; v < Vectors; ++v) {
                reinterpret_cast<Loose*>(out)[v] = reinterpret_cast<const Loose*>(base)[v] + sums[i][v];
            }
        } else {
            float values[Lanes * Vectors];
#pragma GCC unroll 2
            for (int v = 0; v < Vectors; ++v) {
                reinterpret_cast<Loose*>(values)[v] = sums[i][v];
            }
#pragma GCC novector
            for (std::int64_t j = 0; j < panel.width; ++j) {
                out[j] = base[j] + values[j];
            }
        }
    }
}

template <int Lanes, int Rows, int Vectors>
[[gnu::always_inline]] inline void computePanel(const Product& product, Panel panel) {
    constexpr int width = Lanes * Vectors;
    // A copy fills up the last columns, and keeps lines that lie far apart from evicting each other.
    alignas(64) float copy[depthAtOnce * width];
    if (panel.width < width) {
        std::fill_n(copy, panel.depth * width, 0.0F);
        for (std::int64_t k = 0; k < panel.depth; ++k) {
            std::copy_n(panel.right + k * panel.stride, panel.width, copy + k * width);
        }
        panel.right = copy;
        panel.stride = width;
    } else if (panel.stride > width && product.rows > 32) {
        for (std::int64_t k = 0; k < panel.depth * Vectors; ++k) {
            using Loose = Vector<Lanes>::Loose;
            reinterpret_cast<Loose*>(copy)[k] =
                reinterpret_cast<const Loose*>(panel.right + k / Vectors * panel.stride)[k % Vectors];
        }
        panel.right = copy;
        panel.stride = width;
    }
    // Two tiles of four rows are faster than one of six and one of two.
    for (std::int64_t row = 0; row < product.rows;) {
        if (const std::int64_t rows = product.rows - row; rows > 8 || (rows > 4 && rows <= Rows)) {
            computeTile<Lanes, Rows, Vectors>(product, panel, row);
            row += Rows;
        } else {
            computeTile<Lanes, 4, Vectors>(product, panel, row);
            row += 4;
        }
    }
}

template <int Lanes, int Rows>
[[gnu::always_inline]] inline void computeProduct(const Product product) {
    std::int64_t leftOffsets[depthAtOnce];
    const std::int64_t stretches = (product.depth + depthAtOnce - 1) / depthAtOnce;
    for (std::int64_t stretch = 0; stretch < stretches; ++stretch) {
        const std::int64_t first = product.depth * stretch / stretches;
        const std::int64_t depth = product.depth * (stretch + 1) / stretches - first;
        for (std::int64_t k = 0; k < depth; ++k) {
            leftOffsets[k] = product.leftDepth[first + k];
        }
        for (std::int64_t column = 0; column < product.columns; column += 2 * Lanes) {
            const Panel panel{leftOffsets,
                              depth,
                              product.right + first * product.rightStride + column,
                              product.rightStride,
                              column,
                              std::min<std::int64_t>(2 * Lanes, product.columns - column),
                              product.adds || stretch > 0};
            if (panel.width > Lanes) {
                computePanel<Lanes, Rows, 2>(product, panel);
            } else {
                computePanel<Lanes, 8, 1>(product, panel);
            }
        }
    }
}

#ifdef __x86_64__
[[gnu::target("avx512f,fma")]] void computeWithAvx512(const Product& product) {
    computeProduct<16, 8>(product);
}

[[gnu::target("avx2,fma")]] void computeWithAvx2(const Product& product) {
    computeProduct<8, 6>(product);
}
#endif

[[gnu::always_inline]] inline void transposeBlock(const float* values, std::int64_t stride, float* out,
                                                  std::int64_t outStride) {
    using Four = Vector<4>::Loose;
    // Each line has four columns of row i, and then of row i + 4, so that no shuffle crosses its middle.
    Vector<8>::Type lines[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        lines[i] =
            __builtin_shufflevector(*reinterpret_cast<const Four*>(values + i * stride),
                                    *reinterpret_cast<const Four*>(values + (i + 4) * stride), 0, 1, 2, 3, 4, 5, 6, 7);
    }
#pragma GCC unroll 2
    for (int round = 0; round < 2; ++round) {
        const Vector<8>::Type was[4] = {lines[0], lines[1], lines[2], lines[3]};
#pragma GCC unroll 2
        for (int i = 0; i < 2; ++i) {
            lines[2 * i] = __builtin_shufflevector(was[i], was[i + 2], 0, 8, 1, 9, 4, 12, 5, 13);
            lines[2 * i + 1] = __builtin_shufflevector(was[i], was[i + 2], 2, 10, 3, 11, 6, 14, 7, 15);
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        *reinterpret_cast<Vector<8>::Loose*>(out + i * outStride) = lines[i];
    }
}

PACELINE_VECTORISED void transposeByBlocks(const float* values, std::int64_t rows, std::int64_t columns,
                                           std::int64_t stride, float* out, std::int64_t outStride) {
    if (rows < 8 || columns < 4) {
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t column = 0; column < columns; ++column) {
                out[column * outStride + row] = values[row * stride + column];
            }
        }
        return;
    }
    // The last block of a side overlaps the one before it.
    for (std::int64_t j = 0; j < columns; j += 4) {
        const std::int64_t column = std::min(j, columns - 4);
        for (std::int64_t i = 0; i < rows; i += 8) {
            const std::int64_t row = std::min(i, rows - 8);
            transposeBlock(values + row * stride + column, stride, out + column * outStride + row, outStride);
        }
    }
}

PACELINE_VECTORISED void addEachRow(const float* __restrict values, std::int64_t rows, std::int64_t columns,
                                    float* __restrict sums) {
    for (std::int64_t row = 0; row < rows; ++row, values += columns) {
        for (std::int64_t i = 0; i < columns; ++i) {
            sums[i] += values[i];
        }
    }
}

} // namespace

void Product::compute() const {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        computeWithAvx512(*this);
        return;
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        computeWithAvx2(*this);
        return;
    }
#endif
    computeProduct<4, 6>(*this);
}

void Product::computeOnThreads() const {
    const bool byRows = rows > columns;
    const auto computePart = [this, byRows](std::int64_t first, std::int64_t count) {
        Product part = *this;
        if (byRows) {
            part.rows = count;
            part.left += leftRows[first];
            part.out += outRows[first];
        } else {
            part.columns = count;
            part.right += first;
            part.out += first;
            part.bias = bias != nullptr ? bias + first : nullptr;
        }
        part.compute();
    };
    shareAmongThreads(byRows ? rows : columns, byRows ? 8 : 32, rows * depth * columns, computePart);
}

void transpose(const float* values, std::int64_t rows, std::int64_t columns, std::int64_t stride, float* out,
               std::int64_t outStride) {
    transposeByBlocks(values, rows, columns, stride, out, outStride);
}

void transposeEach(const float* values, std::int64_t count, std::int64_t rows, std::int64_t columns, float* out) {
    for (std::int64_t start = 0; start < count * rows * columns; start += rows * columns) {
        transpose(values + start, rows, columns, columns, out + start, rows);
    }
}

void addTo(float* values, const float* others, std::int64_t count) {
    addRows(others, 1, count, values);
}

void addRows(const float* values, std::int64_t rows, std::int64_t columns, float* sums) {
    addEachRow(values, rows, columns, sums);
}

} // namespace paceline::direct
