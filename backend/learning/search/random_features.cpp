#include "learning/search/random_features.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numbers>

namespace paceline {
namespace {

Eigen::VectorXd normalDraws(Eigen::Index count, Random& random) {
    Eigen::VectorXd draws(count);
    for (double& draw : draws) {
        draw = random.normal();
    }
    return draws;
}

} // namespace

RandomFeatures::RandomFeatures(Eigen::Index dimensions, Eigen::Index count, double length, double variance,
                               Random random)
    : frequencies_(dimensions, count), phases_(count), amplitude_(std::sqrt(variance)) {
    for (Eigen::Index feature = 0; feature < count; ++feature) {
        frequencies_.col(feature) = normalDraws(dimensions, random) / length;
        phases_[feature] = random.uniform(0, 2 * std::numbers::pi);
    }
}

Eigen::MatrixXd RandomFeatures::operator()(const Eigen::MatrixXd& points) const {
    Eigen::MatrixXd features = (points.lazyProduct(frequencies_).rowwise() + phases_).array().cos();
    features.rowwise().normalize();
    return amplitude_ * features;
}

Eigen::VectorXd RandomFeatures::evaluate(const Eigen::MatrixXd& points, const Eigen::VectorXd& weights) const {
    const Eigen::ArrayXXf x = points.cast<float>();
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(x.rows());
    Eigen::ArrayXf squares = sums;
    Eigen::ArrayXf wave = sums;
    for (Eigen::Index feature = 0; feature < phases_.size(); ++feature) {
        wave.setConstant(static_cast<float>(phases_[feature]));
        for (Eigen::Index dimension = 0; dimension < x.cols(); ++dimension) {
            wave += static_cast<float>(frequencies_(dimension, feature)) * x.col(dimension);
        }
        wave = wave.cos();
        sums += static_cast<float>(weights[feature]) * wave;
        squares += wave.square();
    }
    return amplitude_ * (sums / (squares + 1e-30F).sqrt()).cast<double>();
}

Eigen::VectorXd RandomFeatures::drawWeights(const Eigen::MatrixXd& points, const Eigen::VectorXd& values, double noise,
                                            Random& random, double spread) const {
    // Matheron's rule: a draw from the prior, corrected by what it gets wrong. It is the same distribution, for a
    // solve of the size of the observations instead of the features.
    const Eigen::MatrixXd features = (*this)(points);
    const Eigen::VectorXd prior = spread * normalDraws(phases_.size(), random);
    const Eigen::VectorXd misfit =
        values - features * prior - spread * std::sqrt(noise) * normalDraws(values.size(), random);
    Eigen::MatrixXd gram = features.lazyProduct(features.transpose());
    gram.diagonal().array() += noise;
    return prior + features.transpose() * gram.llt().solve(misfit);
}

} // namespace paceline
