#include "learning/search/thompson_sampler.h"

#include "learning/search/gaussian_process.h"
#include "learning/search/random_features.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace paceline {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Surface = std::function<VectorXd(const MatrixXd& points)>;

VectorXd asVector(const std::vector<double>& values) {
    return Eigen::Map<const VectorXd>(values.data(), std::ssize(values));
}

MatrixXd pointsOf(std::span<const Observation> observations) {
    MatrixXd points(observations.size(), observations.front().point.size());
    for (Eigen::Index i = 0; i < points.rows(); ++i) {
        points.row(i) = asVector(observations[i].point);
    }
    return points;
}

MatrixXd uniformPoints(Eigen::Index count, Eigen::Index dimensions, Random& random) {
    MatrixXd points(count, dimensions);
    std::generate_n(points.data(), points.size(), [&random] { return random.uniform(); });
    return points;
}

/// The best of many random points, refined by samples from a shrinking box around it.
std::vector<double> maximise(const Surface& surface, const SamplerSettings& settings, Random& random) {
    MatrixXd points = uniformPoints(settings.candidates, settings.dimensions, random);
    Eigen::RowVectorXd best;
    for (int round = 0; round < 12; ++round) {
        Eigen::Index winner = 0;
        surface(points).maxCoeff(&winner);
        best = points.row(winner);
        const double width = 0.4 * std::pow(0.65, round);
        points = ((width * (uniformPoints(48, settings.dimensions, random).array() - 0.5)).rowwise() + best.array())
                     .max(0)
                     .min(1);
        points.row(0) = best;
    }
    return {best.begin(), best.end()};
}

RandomFeatures sharedFeatures(const SamplerSettings& settings) {
    return {settings.dimensions, settings.features, settings.featureLength, settings.featureVariance,
            Random(settings.featureSeed, "shared features")};
}

/// A client's own process: score = trust · (the others' mean surface) + a constant + an RBF process.
struct OwnModel {
    Kernel kernel;
    double trust = 0;
};

VectorXd centredResiduals(const VectorXd& scores, const VectorXd& advice, double trust) {
    const VectorXd residuals = scores - trust * advice;
    return residuals.array() - residuals.mean();
}

/// The likeliest model on a grid, with the variance in closed form. Weak priors on the length and the trust keep a
/// handful of points from being taken for a law.
OwnModel likeliestModel(const MatrixXd& points, const VectorXd& scores, const VectorXd& advice) {
    const std::vector<double> trusts = advice.isZero() ? std::vector{0.0} : std::vector{0.0, 0.5, 1.0, 2.0, 4.0};
    const auto count = static_cast<double>(scores.size());
    OwnModel best;
    double bestEvidence = -HUGE_VAL;
    for (const double length : {0.1, 0.15, 0.22, 0.33, 0.5, 0.75, 1.1}) {
        for (const double noise : {1e-4, 1e-2, 1e-1}) {
            const GaussianProcess process({Kernel::Family::Rbf, length, 1, noise}, points, scores);
            for (const double trust : trusts) {
                const double variance = std::max(process.misfit(centredResiduals(scores, advice, trust)) / count, 1e-3);
                const double evidence = -(count * std::log(variance) + process.logDeterminant()) / 2 -
                                        std::pow(std::log(length / 0.33), 2) -
                                        (trust == 0 ? 2 : std::pow(std::log(trust / 2), 2));
                if (evidence > bestEvidence) {
                    bestEvidence = evidence;
                    best = {{Kernel::Family::Rbf, length, variance, noise * variance}, trust};
                }
            }
        }
    }
    return best;
}

/// `advice` is the others' mean surface, or empty.
Surface drawOwnSurface(const SamplerSettings& settings, std::span<const Observation> observations,
                       const Surface& advice, Random& random) {
    const MatrixXd points = pointsOf(observations);
    const VectorXd advised = advice ? advice(points) : VectorXd::Zero(points.rows());
    OwnModel model{{Kernel::Family::Rbf, settings.length, settings.variance, settings.noise}, advice ? 2.0 : 0.0};
    const std::int64_t iteration = points.rows() - settings.initialPoints;
    if (settings.refitEvery > 0 && iteration >= settings.refitEvery) {
        const std::int64_t known = points.rows() - iteration % settings.refitEvery;
        model = likeliestModel(points.topRows(known), asVector(standardisedScores(observations.first(known))),
                               advised.head(known));
    }
    const RandomFeatures features(settings.dimensions, settings.ownFeatures, model.kernel.length, model.kernel.variance,
                                  Random(random.next(), "own features"));
    const VectorXd residuals = centredResiduals(asVector(standardisedScores(observations)), advised, model.trust);
    return [=, weights = features.drawWeights(points, residuals, model.kernel.noise, random, settings.exploration)](
               const MatrixXd& at) -> VectorXd {
        const VectorXd own = features.evaluate(at, weights);
        return model.trust > 0 ? own + model.trust * advice(at) : own;
    };
}

Surface sharedSurface(const SamplerSettings& settings, const VectorXd& weights) {
    return
        [features = sharedFeatures(settings), weights](const MatrixXd& at) { return features.evaluate(at, weights); };
}

VectorXd meanVector(const SharedVectors& vectors) {
    VectorXd sum = VectorXd::Zero(std::ssize(vectors.begin()->second));
    for (const auto& [client, weights] : vectors) {
        sum += asVector(weights);
    }
    return sum / static_cast<double>(vectors.size());
}

} // namespace

SamplerSettings::SamplerSettings(const Experiment& experiment)
    : seed(experiment[keys::seed]), dimensions(std::ssize(experiment[keys::tuning::space])),
      featureSeed(experiment[keys::tuning::featureSeed]), features(experiment[keys::tuning::features]),
      featureLength(experiment[keys::tuning::featureLength]),
      featureVariance(experiment[keys::tuning::featureVariance]), featureNoise(experiment[keys::tuning::featureNoise]),
      initialPoints(experiment[keys::tuning::initialPoints]), ownFeatures(experiment[keys::tuning::ownFeatures]),
      length(experiment[keys::tuning::length]), variance(experiment[keys::tuning::variance]),
      noise(experiment[keys::tuning::noise]), exploration(experiment[keys::tuning::exploration]),
      refitEvery(experiment[keys::tuning::refitEvery]), candidates(experiment[keys::tuning::candidates]) {
    sharing = experiment[keys::tuning::sharing];
}

ThompsonSampler::ThompsonSampler(const SamplerSettings& settings, int client, SharedVectors others)
    : settings_(settings), client_(client), others_(std::move(others)) {
    others_.erase(client);
}

Observation ThompsonSampler::propose(std::span<const Observation> observations, std::int64_t number) const {
    Random random(settings_.seed, "proposal", client_, number);
    const bool hasPrior = !others_.empty() && settings_.sharing == Sharing::Prior;
    const std::int64_t iteration = std::ssize(observations) - settings_.initialPoints + 1;
    if (iteration < 1 && !hasPrior) {
        const MatrixXd point = uniformPoints(1, settings_.dimensions, random);
        return {{point.data(), point.data() + point.size()}, 0, RandomPoint};
    }
    const Surface advice = hasPrior ? sharedSurface(settings_, meanVector(others_)) : Surface();
    if (observations.empty()) {
        return {maximise(advice, settings_, random), 0, OthersTogether};
    }
    const auto t = static_cast<double>(std::max<std::int64_t>(iteration, 2));
    const double othersChance = settings_.sharing == Sharing::InverseSquare ? 1 / (t * t) : 1 / std::sqrt(t);
    // A newcomer's further first points are one client's favourite each.
    const bool isOthersTurn = hasPrior ? iteration < 1 && observations.size() <= others_.size() && others_.size() > 1
                                       : !others_.empty() && random.uniform() < othersChance;
    if (!isOthersTurn) {
        return {maximise(drawOwnSurface(settings_, observations, advice, random), settings_, random), 0, OwnDraw};
    }
    const std::size_t turn = hasPrior ? (client_ + observations.size()) % others_.size() : random.below(others_.size());
    const auto& [client, weights] = *std::next(others_.begin(), static_cast<std::ptrdiff_t>(turn));
    return {maximise(sharedSurface(settings_, asVector(weights)), settings_, random), 0, client};
}

std::vector<double> ThompsonSampler::summarise(std::span<const Observation> observations) const {
    Random random(settings_.seed, "shared vector", client_);
    const VectorXd weights = sharedFeatures(settings_).drawWeights(
        pointsOf(observations), asVector(standardisedScores(observations)), settings_.featureNoise, random);
    return {weights.begin(), weights.end()};
}

std::vector<double> standardisedScores(std::span<const Observation> observations) {
    std::vector<double> finite;
    for (const Observation& observation : observations) {
        if (std::isfinite(observation.score)) {
            finite.push_back(observation.score);
        }
    }
    Eigen::ArrayXd scores = Eigen::ArrayXd::Zero(std::ssize(observations));
    if (!finite.empty()) {
        // Shortfalls count in full up to about the median one, and beyond it level off towards three times that.
        std::ranges::sort(finite, std::greater());
        const double limit =
            3 * std::max(finite.front() - finite[finite.size() / 2], 1e-12 * std::abs(finite.front()) + 1e-100);
        for (Eigen::Index i = 0; i < scores.size(); ++i) {
            const double shortfall = finite.front() - observations[i].score;
            scores[i] = std::isfinite(shortfall) ? -shortfall / (shortfall + limit) : -1;
        }
        scores -= scores.mean();
        scores /= std::max(std::sqrt(scores.square().mean()), 1e-9);
    }
    return {scores.begin(), scores.end()};
}

} // namespace paceline
