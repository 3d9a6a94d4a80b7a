#include "learning/search/rate_choice.h"

#include <algorithm>
#include <cmath>

namespace paceline {

double chooseRate(std::span<const Trial> trials, const Leaning& leaning) {
    std::vector<Trial> sorted(trials.begin(), trials.end());
    const bool isUpward = leaning.towards > trials[bestTrial(trials)].rate;
    std::ranges::sort(sorted, {}, [&](const Trial& trial) { return isUpward ? trial.rate : -trial.rate; });
    auto inside = sorted.begin() + bestTrial(sorted);
    const double limit = inside->score + leaning.slack;
    const auto outside =
        std::find_if(inside + 1, sorted.end(), [&](const Trial& next) { return !(next.score <= limit); });
    inside = outside - 1;
    double edge = inside->rate;
    if (outside != sorted.end() && std::isfinite(outside->score)) {
        // A straight line lies above a convex curve, so this errs towards the best trial, and most before a cliff.
        edge = std::lerp(inside->rate, outside->rate, (limit - inside->score) / (outside->score - inside->score));
    }
    return isUpward ? std::min(edge, leaning.towards) : std::max(edge, leaning.towards);
}

std::optional<double> widenTrials(std::span<const Trial> trials, const Leaning& leaning, double stride, double low,
                                  double high) {
    const auto [lowest, highest] = std::ranges::minmax(trials, {}, &Trial::rate);
    const int best = bestTrial(trials);
    const double winner = best < 0 ? lowest.rate : trials[best].rate;
    const double choice = best < 0 ? lowest.rate : chooseRate(trials, leaning);
    const bool upIsOpen =
        best >= 0 && std::max(winner, choice) == highest.rate && highest.rate * std::sqrt(stride) < high;
    const bool downIsOpen = std::min(winner, choice) == lowest.rate && lowest.rate / std::sqrt(stride) > low;
    if (upIsOpen && (!downIsOpen || leaning.towards > highest.rate || winner == highest.rate)) {
        return std::min(highest.rate * stride, high);
    }
    return downIsOpen ? std::optional(std::max(lowest.rate / stride, low)) : std::nullopt;
}

} // namespace paceline
