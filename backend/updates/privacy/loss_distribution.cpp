#include "updates/privacy/loss_distribution.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// In units of the clipping length, a round's output x is N(0, σ²) without the client. With it, x is N(1, σ²) with the
// chance q. The loss is the logarithm of the ratio of the two densities, and rises with x.
namespace paceline {
namespace {

double lossAt(double x, const NoisyRounds& round) {
    const double drawn = std::log(round.chance) + (x - 0.5) / (round.noise * round.noise);
    const double passed = std::log1p(-round.chance);
    return std::max(drawn, passed) + std::log1p(std::exp(-std::abs(drawn - passed)));
}

double outputAt(double loss, const NoisyRounds& round) {
    const double passed = std::log1p(-round.chance);
    if (loss <= passed) {
        return -HUGE_VAL;
    }
    return 0.5 + round.noise * round.noise * (loss + std::log(-std::expm1(passed - loss)) - std::log(round.chance));
}

/// Of the standard normal distribution. It goes by the nearer tail, where the difference keeps its digits.
double massBetween(double low, double high) {
    const auto above = [](double z) { return std::erfc(z / std::numbers::sqrt2) / 2; };
    return low > 0 ? above(low) - above(high) : above(-high) - above(-low);
}

/// The losses beyond which either tail has less than that chance.
std::pair<double, double> lossRange(const NoisyRounds& round, double tail) {
    const double reach = round.noise * std::sqrt(-2 * std::log(tail));
    return {lossAt(-reach, round), lossAt(1 + reach, round)};
}

} // namespace

double LossDistribution::deviationOf(const NoisyRounds& round) {
    constexpr int pointsPerUnit = 4;
    constexpr int reach = 7 * pointsPerUnit;
    std::vector<std::pair<double, double>> points;
    double mean = 0;
    for (int i = -reach; i <= reach; ++i) {
        const double z = static_cast<double>(i) / pointsPerUnit;
        const double mass = massBetween(z - 0.5 / pointsPerUnit, z + 0.5 / pointsPerUnit);
        for (const auto& [centre, share] : {std::pair(0, 1 - round.chance), std::pair(1, round.chance)}) {
            points.emplace_back(share * mass, lossAt(centre + z * round.noise, round));
            mean += points.back().first * points.back().second;
        }
    }
    double variance = 0;
    for (const auto& [mass, loss] : points) {
        variance += mass * (loss - mean) * (loss - mean);
    }
    return std::sqrt(variance);
}

double LossDistribution::widthOf(const NoisyRounds& round, double tail) {
    const auto [low, high] = lossRange(round, tail);
    return high - low;
}

LossDistribution::LossDistribution(const NoisyRounds& round, Neighbour neighbour, double spacing, double tail) {
    const bool isReversed = neighbour == Neighbour::WithoutClient;
    const auto [low, high] = lossRange(round, tail);
    first = static_cast<std::int64_t>(std::floor((isReversed ? -high : low) / spacing));
    masses.resize(static_cast<std::int64_t>(std::ceil((isReversed ? -low : high) / spacing)) - first + 1);
    const auto loss = [&](std::size_t i) {
        return static_cast<double>(first + static_cast<std::int64_t>(i)) * spacing;
    };
    const auto edge = [&](std::size_t i) { return outputAt(isReversed ? -loss(i) : loss(i), round); };
    // The chances of the outputs between two edges: where they are drawn from, and at the other neighbour.
    const auto chances = [&](double from, double to) {
        const auto [left, right] = std::minmax(from, to);
        const double without = massBetween(left / round.noise, right / round.noise);
        const double with = (1 - round.chance) * without +
                            round.chance * massBetween((left - 1) / round.noise, (right - 1) / round.noise);
        return isReversed ? std::pair(without, with) : std::pair(with, without);
    };
    const double lowestEnd = isReversed ? HUGE_VAL : -HUGE_VAL;
    double from = edge(0);
    masses[0] = chances(lowestEnd, from).first;
    for (std::size_t i = 0; i + 1 < masses.size(); ++i) {
        // A cell's chance is split between its ends so that the other neighbour's stays the same. That errs only in
        // the square of the spacing ("connect the dots", Doroshenko et al., 2022).
        const double to = edge(i + 1);
        const auto [own, other] = chances(from, to);
        const double excess = own - (other > 0 ? std::exp(std::log(other) + loss(i)) : 0);
        const double upper = std::max(std::min(excess / -std::expm1(-spacing), own), 0.0);
        masses[i] += std::max(own - upper, 0.0);
        masses[i + 1] += upper;
        from = to;
    }
    infinite = chances(from, -lowestEnd).first;
}

double LossDistribution::cumulant(double t) const {
    const auto isSet = [](double mass) { return mass > 0; };
    // Counted from the end that weighs most, so that nothing overflows.
    const std::ptrdiff_t start = t > 0 ? masses.rend() - std::find_if(masses.rbegin(), masses.rend(), isSet) - 1
                                       : std::ranges::find_if(masses, isSet) - masses.begin();
    const double decay = std::exp(-std::abs(t));
    double sum = 0;
    double factor = 1;
    for (std::ptrdiff_t i = start; i >= 0 && i < std::ssize(masses) && factor > 1e-290; i += t > 0 ? -1 : 1) {
        sum += factor * masses[i];
        factor *= decay;
    }
    return t * static_cast<double>(first + start) + std::log(sum + 1e-290);
}

} // namespace paceline
