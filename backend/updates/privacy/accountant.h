#pragma once

#include "base/snapshot.h"

#include <cstdint>
#include <optional>

// The ε of Gaussian noise on Poisson samples, for the addition or removal of one client.
namespace paceline {

/// Rounds that each draw a client with `chance`, and add noise of `noise` times the clipping length to the sum.
struct NoisyRounds {
    double chance = 1;
    double noise = 1;
    std::int64_t count = 0;

    void persist(const Archive& archive) {
        archive.field("chance", chance);
        archive.field("noise", noise);
        archive.field("rounds", count);
    }
};

using Spending = std::vector<NoisyRounds>;

/// An upper bound on what they spend together, by privacy-loss distributions.
double epsilonOf(const Spending& spending, double delta);

/// The least noise, of four digits, at which `count` rounds after `spent` stay within `epsilon`. Nothing if none does.
std::optional<double> noiseFor(double epsilon, double delta, double chance, std::int64_t count,
                               const Spending& spent = {});

/// How many of the `wanted` rounds stay within `epsilon` after `spent`.
std::int64_t affordableRounds(double epsilon, double delta, const NoisyRounds& wanted, const Spending& spent);

} // namespace paceline
