#include "updates/privacy/accountant.h"

#include "updates/privacy/loss_distribution.h"

#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>

namespace paceline {
namespace {

/// The share of δ that each neglected tail may take.
constexpr double tailShare = 1e-3;
constexpr double mostGridPoints = 1 << 18;

/// The sum of the losses of all rounds, in units of their grid's spacing.
class TotalLoss {
public:
    TotalLoss(const Spending& spending, Neighbour neighbour, double spacing, double tail) : spacing_(spacing) {
        for (const NoisyRounds& rounds : spending) {
            parts_.emplace_back(LossDistribution(rounds, neighbour, spacing, tail), static_cast<double>(rounds.count));
            rounds_ += parts_.back().second;
            infinite_ += parts_.back().second * parts_.back().first.infinite;
        }
    }

    [[nodiscard]] double epsilon(double delta) const {
        const double loose = spacing_ * bound(delta - infinite_, 1);
        const double low = std::floor(bound(tailShare * delta, -1));
        const double span = bound(tailShare * delta, 1) - low + 2;
        // What lies above the window wraps round to its start, and rounding grows with each round's power.
        const double left = delta - infinite_ - tailShare * delta - 1e-15 * rounds_;
        if (left <= 0 || span > 4 * mostGridPoints) {
            return loose;
        }
        const std::size_t size = std::bit_ceil(static_cast<std::size_t>(std::max(span, 8.0)));
        return std::min(loose, epsilonIn(convolved(size), static_cast<std::int64_t>(low), left));
    }

private:
    /// Chernoff's: the sum lies beyond it, above for a `side` of 1, with at most that chance.
    [[nodiscard]] double bound(double chance, int side) const {
        // Every t gives a bound, and as t falls they have one minimum.
        double best = HUGE_VAL;
        for (int step = 0; step < 80; ++step) {
            const double t = 4 * std::pow(1.5, -step);
            double exponent = -std::log(chance);
            for (const auto& [round, count] : parts_) {
                exponent += count * round.cumulant(side * t);
            }
            if (exponent / t > best) {
                break;
            }
            best = exponent / t;
        }
        return side * best;
    }

    /// The chance of each sum, modulo `size`, which is a power of two.
    [[nodiscard]] std::vector<double> convolved(std::size_t size) const {
        Eigen::FFT<double> fft({}, Eigen::FFT<double>::HalfSpectrum);
        std::vector<std::complex<double>> product(size / 2 + 1, 1);
        std::vector<std::complex<double>> spectrum;
        std::vector<double> masses(size);
        for (const auto& [round, count] : parts_) {
            std::ranges::fill(masses, 0);
            for (std::size_t i = 0; i < round.masses.size(); ++i) {
                masses[(static_cast<std::size_t>(round.first) + i) % size] += round.masses[i];
            }
            fft.fwd(spectrum, masses);
            const double negligible = std::pow(1e-60, 1 / count);
            for (std::size_t k = 0; k < product.size(); ++k) {
                const double square = std::norm(spectrum[k]);
                product[k] *=
                    square < negligible ? 0 : std::polar(std::pow(square, count / 2), count * std::arg(spectrum[k]));
            }
        }
        fft.inv(masses, product);
        return masses;
    }

    /// The ε at which Σ mass · (1 − exp(ε − loss)), over the losses above it, is `delta`.
    [[nodiscard]] double epsilonIn(const std::vector<double>& masses, std::int64_t low, double delta) const {
        const double decay = std::exp(-spacing_);
        double above = 0;
        double discounted = 0;
        std::int64_t index = low + std::ssize(masses);
        do {
            --index;
            const double mass = std::max(masses[static_cast<std::size_t>(index) % masses.size()], 0.0);
            above += mass;
            discounted = discounted * decay + mass;
        } while (index > low && above - discounted * decay <= delta);
        return static_cast<double>(index) * spacing_ + std::min(std::log((above - delta) / discounted), 0.0);
    }

    double spacing_;
    std::vector<std::pair<LossDistribution, double>> parts_;
    double rounds_ = 0;
    double infinite_ = 0;
};

Spending after(Spending spent, const NoisyRounds& more) {
    spent.push_back(more);
    return spent;
}

} // namespace

double epsilonOf(const Spending& spending, double delta) {
    Spending taken = spending;
    std::erase_if(taken, [](const NoisyRounds& rounds) { return rounds.count == 0; });
    if (taken.empty()) {
        return 0;
    }
    double rounds = 0;
    double variance = 0;
    for (const NoisyRounds& part : taken) {
        rounds += static_cast<double>(part.count);
        variance += static_cast<double>(part.count) * std::pow(LossDistribution::deviationOf(part), 2);
    }
    const double tail = tailShare * delta / rounds;
    double width = 12 * std::sqrt(variance);
    for (const NoisyRounds& part : taken) {
        width = std::max(width, LossDistribution::widthOf(part, tail));
    }
    // A tenth of a round's deviation adds under 0.3% to its variance.
    const double spacing = std::max(std::sqrt(variance / rounds) / 10, width / mostGridPoints);
    return std::max({TotalLoss(taken, Neighbour::WithClient, spacing, tail).epsilon(delta),
                     TotalLoss(taken, Neighbour::WithoutClient, spacing, tail).epsilon(delta), 0.0});
}

std::optional<double> noiseFor(double epsilon, double delta, double chance, std::int64_t count, const Spending& spent) {
    // The numbers of four digits in rising order, with 1 as number 0.
    constexpr std::int64_t perDecade = 9000;
    constexpr std::int64_t decades = 6;
    const auto noiseAt = [](std::int64_t place) {
        const std::int64_t above = place + decades * perDecade;
        const std::int64_t exponent = above / perDecade - decades - 3;
        const auto digits = static_cast<double>(1000 + above % perDecade);
        return exponent < 0 ? digits / std::pow(10, -exponent) : digits * std::pow(10, exponent);
    };
    const auto suffices = [&](std::int64_t place) {
        return epsilonOf(after(spent, {chance, noiseAt(place), count}), delta) <= epsilon;
    };
    std::int64_t enough = 0;
    for (; !suffices(enough); enough += perDecade) {
        if (enough == decades * perDecade) {
            return std::nullopt;
        }
    }
    std::int64_t tooLittle = enough - perDecade;
    for (; enough <= 0 && tooLittle > -decades * perDecade && suffices(tooLittle); tooLittle -= perDecade) {
        enough = tooLittle;
    }
    while (enough - tooLittle > 1) {
        const std::int64_t middle = (enough + tooLittle) / 2;
        (suffices(middle) ? enough : tooLittle) = middle;
    }
    return noiseAt(enough);
}

std::int64_t affordableRounds(double epsilon, double delta, const NoisyRounds& wanted, const Spending& spent) {
    std::int64_t affordable = 0;
    for (std::int64_t tooMany = wanted.count + 1; tooMany - affordable > 1;) {
        const std::int64_t middle = (affordable + tooMany) / 2;
        (epsilonOf(after(spent, {wanted.chance, wanted.noise, middle}), delta) <= epsilon ? affordable : tooMany) =
            middle;
    }
    return affordable;
}

} // namespace paceline
