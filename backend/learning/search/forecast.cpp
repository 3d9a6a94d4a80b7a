#include "learning/search/forecast.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace paceline {
namespace {

struct Sample {
    double x;
    double y;
};

/// The least-squares parabola, which is what the paper's quadratic smoothing spline comes to on ordinary losses.
class Parabola {
public:
    Parabola(const std::vector<Sample>& samples, double width) : width_(width) {
        Eigen::Matrix3d normal = Eigen::Matrix3d::Zero();
        Eigen::Vector3d right = Eigen::Vector3d::Zero();
        for (const auto& [x, y] : samples) {
            normal += powers(x) * powers(x).transpose();
            right += powers(x) * y;
        }
        coefficients_ = normal.ldlt().solve(right);
    }

    double operator()(double x) const { return powers(x).dot(coefficients_); }

private:
    /// Of x mapped to [−1, 1], which keeps the normal equations well conditioned.
    [[nodiscard]] Eigen::Vector3d powers(double x) const {
        const double t = 2 * x / width_ - 1;
        return {1, t, t * t};
    }

    double width_;
    Eigen::Vector3d coefficients_;
};

/// Drops those of the `count` worst-fitting samples whose index is below `bound`.
void dropOutliers(std::vector<Sample>& samples, const Parabola& fit, std::size_t count, std::size_t bound) {
    std::vector<std::size_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    const auto residual = [&](std::size_t i) { return std::pair(std::abs(samples[i].y - fit(samples[i].x)), i); };
    std::ranges::partial_sort(order, order.begin() + count, std::greater(), residual);
    order.resize(count);
    std::ranges::sort(order, std::greater());
    for (const std::size_t index : order) {
        if (index < bound) {
            samples.erase(samples.begin() + index);
        }
    }
}

std::vector<Sample> smoothed(std::span<const double> losses, const OutlierFilter& filter) {
    std::vector<Sample> all;
    for (const double loss : losses) {
        all.push_back({static_cast<double>(all.size()), loss});
    }
    const double width = all.back().x;
    std::vector<Sample> kept = all;
    for (int pass = 0; pass < filter.passes; ++pass) {
        const auto count = static_cast<std::size_t>(
            filter.fraction > 0 ? std::nearbyint(filter.fraction * static_cast<double>(kept.size())) : 1);
        if (kept.size() < count + 3) {
            break;
        }
        dropOutliers(kept, Parabola(kept, width), count, (losses.size() - 1) / 2);
    }
    // The fit below is to a smooth curve, so a few hundred of its points say as much as all of them.
    constexpr std::size_t mostPoints = 256;
    all.resize(std::min(all.size(), mostPoints));
    const Parabola fit(kept, width);
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].x = width * static_cast<double>(i) / static_cast<double>(all.size() - 1);
        all[i].y = fit(all[i].x);
    }
    return all;
}

struct DecayFit {
    DecayCurve curve;
    double error;
};

/// For a given decay, the start and the slope are a linear regression.
DecayFit fitWithDecay(const std::vector<Sample>& samples, double logDecay) {
    const DecayCurve basis{0, 1, std::exp(logDecay)};
    Eigen::ArrayXd u(samples.size());
    Eigen::ArrayXd y(samples.size());
    for (Eigen::Index i = 0; i < u.size(); ++i) {
        u[i] = basis(samples[i].x);
        y[i] = samples[i].y;
    }
    const double slope = ((u - u.mean()) * (y - y.mean())).sum() / (u - u.mean()).square().sum();
    const double start = y.mean() - slope * u.mean();
    return {{start, slope, basis.decay}, (y - start - slope * u).square().sum()};
}

} // namespace

double DecayCurve::operator()(double x) const {
    return start - slope * std::expm1(-decay * x) / decay;
}

DecayCurve forecastLoss(std::span<const double> losses, const OutlierFilter& filter) {
    if (losses.size() < 3) {
        return {.start = losses.back()};
    }
    const std::vector<Sample> samples = smoothed(losses, filter);
    // A grid over log(−b), from a straight line to a step, narrowed around its best point.
    double low = std::log(1e-7 / samples.back().x);
    double high = std::log(20.0);
    DecayFit best = fitWithDecay(samples, low);
    for (const int intervals : {32, 8, 8, 8, 8, 8, 8}) {
        const double spacing = (high - low) / intervals;
        for (int i = 0; i <= intervals; ++i) {
            const DecayFit fit = fitWithDecay(samples, low + i * spacing);
            best = fit.error < best.error ? fit : best;
        }
        low = std::log(best.curve.decay) - spacing;
        high = low + 2 * spacing;
    }
    return best.curve;
}

} // namespace paceline
