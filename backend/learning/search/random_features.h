#pragma once

#include "base/random.h"

#include <Eigen/Core>

namespace paceline {

/// φ(x) = cos(s·x + b) with s ~ N(0, I/length²) and b ~ U(0, 2π), scaled to the length √variance, so that
/// φ(x)·φ(y) approximates the RBF kernel (Rahimi and Recht, 2007). A point is a row.
class RandomFeatures {
public:
    RandomFeatures(Eigen::Index dimensions, Eigen::Index count, double length, double variance, Random random);

    [[nodiscard]] Eigen::MatrixXd operator()(const Eigen::MatrixXd& points) const;
    /// φ(x)·weights at each point. In single precision, which is several times faster and enough to compare points.
    [[nodiscard]] Eigen::VectorXd evaluate(const Eigen::MatrixXd& points, const Eigen::VectorXd& weights) const;

    /// One draw from N(Σ⁻¹Φᵀy, noise·Σ⁻¹) with Σ = ΦᵀΦ + noise·I: the weights' posterior given `values` at `points`.
    /// Its distance from the mean is multiplied by `spread`.
    [[nodiscard]] Eigen::VectorXd drawWeights(const Eigen::MatrixXd& points, const Eigen::VectorXd& values,
                                              double noise, Random& random, double spread = 1) const;

private:
    /// A column for each feature.
    Eigen::MatrixXd frequencies_;
    Eigen::RowVectorXd phases_;
    double amplitude_;
};

} // namespace paceline
