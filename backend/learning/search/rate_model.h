#pragma once

#include <span>
#include <vector>

#include "base/snapshot.h"

namespace paceline {

/// A rate that was tried. Lower scores are better; one that is not finite means that the trial diverged.
struct Trial {
    double rate = 0;
    double score = 0;

    void persist(const Archive& archive) {
        archive.field("rate", rate);
        archive.field("score", score);
    }
};

/// The index of the lowest finite score, or −1 if all diverged.
int bestTrial(std::span<const Trial> trials);

/// What a Gaussian process over log rate expects the score to be, on a grid across a range.
struct RateModel {
    std::vector<double> rate;
    std::vector<double> mean;
    std::vector<double> deviation;

    /// Needs at least one trial.
    static RateModel fit(double low, double high, std::span<const Trial> trials);
    /// Over the rates of a climb's trials, whose scores are noisy. Those above `ceiling`, or diverged, count as it.
    static RateModel smooth(std::span<const Trial> trials, double ceiling);

    /// The rate with the lowest bound mean − kappa·deviation, among those not close to a trial.
    /// `planned` is the number of trials that the range must have room for.
    [[nodiscard]] double propose(double kappa, std::span<const Trial> trials, int planned) const;
};

} // namespace paceline
