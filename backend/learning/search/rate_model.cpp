#include "learning/search/rate_model.h"

#include "learning/search/gaussian_process.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace paceline {
namespace {

constexpr int rateGridPoints = 241;

/// Scores on one scale. A diverged or wild trial counts as somewhat worse than the rest, never as 10⁶ times worse,
/// which would flatten every difference that matters.
Eigen::VectorXd tamedScores(std::span<const Trial> trials) {
    std::vector<double> finite;
    for (const Trial& trial : trials) {
        if (std::isfinite(trial.score)) {
            finite.push_back(trial.score);
        }
    }
    Eigen::VectorXd scores = Eigen::VectorXd::Zero(std::ssize(trials));
    if (finite.empty()) {
        return scores;
    }
    std::ranges::sort(finite);
    const double best = finite.front();
    const double ordinary = std::max(8 * (finite[(finite.size() - 1) / 2] - best), 4 * std::abs(best));
    const double worst = std::min(finite.back(), best + std::max(ordinary, 1e-12));
    const double diverged = worst + std::max((worst - best) / 4, 0.05 * std::abs(best) + 1e-12);
    for (Eigen::Index i = 0; i < scores.size(); ++i) {
        scores[i] = std::isfinite(trials[i].score) ? std::min(trials[i].score, worst) : diverged;
    }
    return scores;
}

GaussianProcess likeliestProcess(const Eigen::MatrixXd& points, const Eigen::VectorXd& values) {
    const auto withLength = [&](double length) {
        return GaussianProcess({.length = length, .noise = 1e-4}, points, values);
    };
    GaussianProcess best = withLength(0.3);
    // Fewer points than this say nothing about smoothness.
    if (values.size() >= 5) {
        for (const double length : {0.15, 0.5}) {
            GaussianProcess other = withLength(length);
            if (other.logMarginalLikelihood() > best.logMarginalLikelihood()) {
                best = std::move(other);
            }
        }
    }
    return best;
}

} // namespace

int bestTrial(std::span<const Trial> trials) {
    int best = -1;
    for (int i = 0; i < std::ssize(trials); ++i) {
        if (std::isfinite(trials[i].score) && (best < 0 || trials[i].score < trials[best].score)) {
            best = i;
        }
    }
    return best;
}

RateModel RateModel::fit(double low, double high, std::span<const Trial> trials) {
    const double width = std::log(high / low);
    Eigen::VectorXd points(trials.size());
    for (Eigen::Index i = 0; i < points.size(); ++i) {
        points[i] = width > 0 ? std::log(trials[i].rate / low) / width : 0;
    }
    const Eigen::ArrayXd scores = tamedScores(trials);
    const double centre = scores.mean();
    const double spread = std::sqrt((scores - centre).square().mean());
    const double scale = spread > 1e-12 ? spread : std::max(0.1 * std::abs(centre), 1e-6);

    const Eigen::VectorXd grid = Eigen::VectorXd::LinSpaced(width > 0 ? rateGridPoints : 1, 0, width > 0 ? 1 : 0);
    const auto prediction = likeliestProcess(points, (scores - centre) / scale).predict(grid);
    RateModel model;
    for (Eigen::Index i = 0; i < grid.size(); ++i) {
        model.rate.push_back(i + 1 == grid.size() ? high : low * std::exp(grid[i] * width));
        model.mean.push_back(centre + scale * prediction.mean[i]);
        model.deviation.push_back(scale * prediction.deviation[i]);
    }
    return model;
}

RateModel RateModel::smooth(std::span<const Trial> trials, double ceiling) {
    const double low = trials.front().rate;
    Eigen::VectorXd doublings(trials.size());
    Eigen::ArrayXd scores(trials.size());
    for (Eigen::Index i = 0; i < scores.size(); ++i) {
        doublings[i] = std::log2(trials[i].rate / low);
        scores[i] = std::fmin(trials[i].score, ceiling);
    }
    const double centre = scores.mean();
    const double spread = std::sqrt((scores - centre).square().mean());
    const Eigen::VectorXd grid =
        Eigen::VectorXd::LinSpaced(trials.size() > 1 ? rateGridPoints : 1, 0, doublings.maxCoeff());
    // With these, a trial's neighbours together weigh about as much as it does.
    const auto prediction = GaussianProcess({.length = 2, .noise = 0.1}, doublings, scores - centre).predict(grid);
    RateModel model;
    for (Eigen::Index i = 0; i < grid.size(); ++i) {
        model.rate.push_back(low * std::exp2(grid[i]));
        model.mean.push_back(centre + prediction.mean[i]);
        model.deviation.push_back(spread * prediction.deviation[i]);
    }
    return model;
}

double RateModel::propose(double kappa, std::span<const Trial> trials, int planned) const {
    const double gap = std::log(rate.back() / rate.front()) / (4.0 * planned);
    double proposal = rate.front();
    double lowestBound = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < rate.size(); ++i) {
        const double bound = mean[i] - kappa * deviation[i];
        const auto isClose = [&](const Trial& trial) { return std::abs(std::log(trial.rate / rate[i])) < gap; };
        if (bound < lowestBound && std::ranges::none_of(trials, isClose)) {
            lowestBound = bound;
            proposal = rate[i];
        }
    }
    return proposal;
}

} // namespace paceline
