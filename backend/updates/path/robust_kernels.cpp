#include "updates/path/robust_kernels.h"

#include "base/vectorised.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace paceline {
namespace {

constexpr std::size_t laneCount = 8;
using Lanes [[gnu::vector_size(laneCount * sizeof(float))]] = float;

/// So many neighbouring coordinates are sorted at once, each in a lane of its own.
constexpr std::size_t sortedAtOnce = 64;
using Strip = std::array<float, sortedAtOnce>;
using Comparators = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// Batcher's odd–even merge sort, which has no branch on the values.
Comparators sortingNetwork(std::uint32_t count) {
    Comparators network;
    for (std::uint32_t run = 1; run < count; run *= 2) {
        for (std::uint32_t gap = run; gap > 0; gap /= 2) {
            for (std::uint32_t start = gap % run; start + gap < count; start += 2 * gap) {
                for (std::uint32_t low = start; low < start + gap && low + gap < count; ++low) {
                    if (low / (2 * run) == (low + gap) / (2 * run)) {
                        network.emplace_back(low, low + gap);
                    }
                }
            }
        }
    }
    return network;
}

PACELINE_VECTORISED void sortStrips(std::span<Strip> strips, const Comparators& network) {
    for (const auto& [first, second] : network) {
        float* __restrict low = strips[first].data();
        float* __restrict high = strips[second].data();
#pragma GCC unroll 8
        for (std::size_t i = 0; i < sortedAtOnce; i += laneCount) {
            Lanes a;
            Lanes b;
            std::memcpy(&a, low + i, sizeof a);
            std::memcpy(&b, high + i, sizeof b);
            const Lanes smaller = a < b ? a : b;
            const Lanes larger = a > b ? a : b;
            std::memcpy(low + i, &smaller, sizeof smaller);
            std::memcpy(high + i, &larger, sizeof larger);
        }
    }
}

PACELINE_VECTORISED Strip meanOfStrips(std::span<const Strip> strips) {
    const float share = 1 / static_cast<float>(strips.size());
    Strip mean{};
    for (const Strip& strip : strips) {
        for (std::size_t i = 0; i < sortedAtOnce; ++i) {
            mean[i] += share * strip[i];
        }
    }
    return mean;
}

/// Splits each coordinate among the strips that lie within its bounds. One that nobody has moved is nobody's.
PACELINE_VECTORISED void credit(std::span<const Strip> strips, const Strip& lowest, const Strip& highest,
                                std::span<std::array<float, laneCount>> credits) {
    const Lanes zero = {};
    for (std::size_t i = 0; i < sortedAtOnce; i += laneCount) {
        Lanes low;
        Lanes high;
        Lanes values;
        std::memcpy(&low, &lowest[i], sizeof low);
        std::memcpy(&high, &highest[i], sizeof high);
        Lanes count = zero;
        for (const Strip& strip : strips) {
            std::memcpy(&values, &strip[i], sizeof values);
            count += ((values >= low) & (values <= high)) ? zero + 1 : zero;
        }
        const Lanes part = ((low != zero) | (high != zero)) ? 1 / count : zero;
        for (std::size_t vector = 0; vector < strips.size(); ++vector) {
            Lanes sum;
            std::memcpy(&values, &strips[vector][i], sizeof values);
            std::memcpy(&sum, credits[vector].data(), sizeof sum);
            sum += ((values >= low) & (values <= high)) ? part : zero;
            std::memcpy(credits[vector].data(), &sum, sizeof sum);
        }
    }
}

/// A stretch of all updates fits the cache, and a tile of pairs the registers.
constexpr std::size_t stretch = 512;
constexpr std::size_t tileRows = 2;
constexpr std::size_t tileColumns = 4;
using Stretch = std::array<float, stretch>;

PACELINE_VECTORISED void addTile(const Stretch* rows, const Stretch* columns, double* sums, std::size_t stride) {
    Lanes squares[tileRows][tileColumns] = {};
    for (std::size_t i = 0; i < stretch; i += laneCount) {
#pragma GCC unroll 4
        for (std::size_t column = 0; column < tileColumns; ++column) {
#pragma GCC unroll 2
            for (std::size_t row = 0; row < tileRows; ++row) {
                Lanes a;
                Lanes b;
                std::memcpy(&a, &rows[row][i], sizeof a);
                std::memcpy(&b, &columns[column][i], sizeof b);
                squares[row][column] += (a - b) * (a - b);
            }
        }
    }
#pragma GCC unroll 8
    for (std::size_t pair = 0; pair < tileRows * tileColumns; ++pair) {
        const Lanes s = squares[pair / tileColumns][pair % tileColumns];
        sums[pair / tileColumns * stride + pair % tileColumns] +=
            ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
    }
}

/// The coordinates from `start` on, and zeros past the end.
template <typename Piece>
void copyPieces(std::span<const Floats> vectors, std::size_t start, std::vector<Piece>& pieces) {
    constexpr std::size_t size = std::tuple_size_v<Piece>;
    const std::size_t left = vectors.front().size() - start;
    for (std::size_t i = 0; i < vectors.size(); ++i) {
        const float* values = vectors[i].data() + start;
        if (left < size) {
            std::fill(std::copy_n(values, left, pieces[i].begin()), pieces[i].end(), 0);
            continue;
        }
        std::memcpy(pieces[i].data(), values, sizeof(Piece));
        // There are more vectors than the processor can follow by itself.
        for (std::size_t next = size; next < std::min(2 * size, left); next += 16) {
            __builtin_prefetch(values + next, 0, 2);
        }
    }
}

} // namespace

Blend trimmedMean(std::span<const Floats> vectors, std::size_t trimmed) {
    const std::size_t length = vectors.front().size();
    const Comparators network = sortingNetwork(static_cast<std::uint32_t>(vectors.size()));
    Blend result{Floats(length), std::vector<double>(vectors.size())};
    std::vector<Strip> strips(vectors.size());
    std::vector<Strip> sorted;
    std::vector<std::array<float, laneCount>> credits(vectors.size());
    for (std::size_t start = 0; start < length; start += sortedAtOnce) {
        copyPieces(vectors, start, strips);
        sorted = strips;
        sortStrips(sorted, network);
        const auto kept = std::span(sorted).subspan(trimmed, sorted.size() - 2 * trimmed);
        std::copy_n(meanOfStrips(kept).begin(), std::min(sortedAtOnce, length - start), &result.values[start]);
        credit(strips, kept.front(), kept.back(), credits);
        // Before the floats grow too large for what is added to them.
        if (start / sortedAtOnce % 64 == 0 || start + sortedAtOnce >= length) {
            for (std::size_t i = 0; i < credits.size(); ++i) {
                result.shares[i] += std::reduce(credits[i].begin(), credits[i].end());
                credits[i] = {};
            }
        }
    }
    const double total = std::reduce(result.shares.begin(), result.shares.end());
    for (double& share : result.shares) {
        share = total > 0 ? share / total : 1 / static_cast<double>(vectors.size());
    }
    return result;
}

std::vector<std::vector<double>> squaredDistances(std::span<const Floats> vectors) {
    const std::size_t count = vectors.size();
    const std::size_t padded = (count + tileColumns - 1) / tileColumns * tileColumns;
    std::vector<Stretch> pieces(padded);
    std::vector<double> sums(padded * padded);
    for (std::size_t start = 0; start < vectors.front().size(); start += stretch) {
        copyPieces(vectors, start, pieces);
        for (std::size_t column = 0; column < padded; column += tileColumns) {
            for (std::size_t row = 0; row < column + tileColumns; row += tileRows) {
                addTile(&pieces[row], &pieces[column], &sums[row * padded + column], padded);
            }
        }
    }
    std::vector<std::vector<double>> distances(count, std::vector<double>(count));
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t column = row + 1; column < count; ++column) {
            distances[row][column] = distances[column][row] = sums[row * padded + column];
        }
    }
    return distances;
}

} // namespace paceline
