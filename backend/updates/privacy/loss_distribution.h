#pragma once

#include "updates/privacy/accountant.h"

namespace paceline {

/// Which of two neighbouring populations the outputs are drawn from.
enum class Neighbour { WithClient, WithoutClient };

/// One round's privacy loss, moved onto a grid in such a way that no δ gets smaller.
struct LossDistribution {
    /// The chance of a loss above the grid, which counts as infinite, is at most `tail`.
    LossDistribution(const NoisyRounds& round, Neighbour neighbour, double spacing, double tail);

    /// The standard deviation of a round's loss, and the width of its grid.
    static double deviationOf(const NoisyRounds& round);
    static double widthOf(const NoisyRounds& round, double tail);

    /// log E exp(t · loss / spacing), over the finite losses.
    [[nodiscard]] double cumulant(double t) const;

    /// masses[i] is the chance of the loss (first + i) · spacing.
    std::int64_t first = 0;
    std::vector<double> masses;
    double infinite = 0;
};

} // namespace paceline
