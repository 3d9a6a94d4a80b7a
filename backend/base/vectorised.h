#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

// Compiles a function twice, and lets the loader take the AVX2 copy where the processor has it. Neither copy fuses
// or reorders arithmetic, so both give the same bits. Sanitizers start too late for the loader's choice.
#if defined(__x86_64__) && defined(__linux__) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define PACELINE_VECTORISED __attribute__((target_clones("avx2", "default")))
// The same, but the fast copy fuses multiplications with additions, and so has other last bits.
#define PACELINE_FUSED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define PACELINE_VECTORISED
#define PACELINE_FUSED
#endif

namespace paceline {

/// Bit i is set if `test(i)`, for i below 32. It has no branch, and so vectorises in such a function.
template <typename Test>
[[gnu::always_inline]] inline std::uint32_t bitsWhere(const Test& test) {
    std::uint32_t bits = 0;
    for (std::uint32_t i = 0; i < 32; ++i) {
        bits |= (test(i) ? 1U : 0U) << i;
    }
    return bits;
}

/// Σ first · second in the precision of `Sum`, for use in such a function. A compiler may not reorder a sum, so
/// the lanes are spelt out.
template <typename Sum, typename First, typename Second>
[[gnu::always_inline]] inline Sum denseDot(const First* first, const Second* second, std::size_t size) {
    constexpr std::size_t lanes = 32 / sizeof(Sum);
    constexpr std::size_t chains = 4;
    using Sums [[gnu::vector_size(lanes * sizeof(Sum))]] = Sum;
    using Firsts [[gnu::vector_size(lanes * sizeof(First))]] = First;
    using Seconds [[gnu::vector_size(lanes * sizeof(Second))]] = Second;
    Sums sums[chains] = {};
    std::size_t i = 0;
    while (i + chains * lanes <= size) {
#pragma GCC unroll 4
        for (Sums& sum : sums) {
            Firsts left;
            Seconds right;
            std::memcpy(&left, first + i, sizeof left);
            std::memcpy(&right, second + i, sizeof right);
            sum += __builtin_convertvector(left, Sums) * __builtin_convertvector(right, Sums);
            i += lanes;
        }
    }
    Sum total = 0;
    for (; i < size; ++i) {
        total += static_cast<Sum>(first[i]) * second[i];
    }
    const Sums merged = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        total += merged[lane];
    }
    return total;
}

} // namespace paceline
