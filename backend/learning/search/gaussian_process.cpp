#include "learning/search/gaussian_process.h"

#include <cmath>
#include <numbers>

namespace paceline {

Eigen::MatrixXd Kernel::operator()(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) const {
    Eigen::MatrixXd covariance(a.rows(), b.rows());
    for (Eigen::Index j = 0; j < b.rows(); ++j) {
        for (Eigen::Index i = 0; i < a.rows(); ++i) {
            const double r = (a.row(i) - b.row(j)).norm() / length;
            const double s = std::sqrt(5.0) * r;
            covariance(i, j) =
                variance * (family == Family::Rbf ? std::exp(-r * r / 2) : (1 + s + s * s / 3) * std::exp(-s));
        }
    }
    return covariance;
}

GaussianProcess::GaussianProcess(const Kernel& kernel, Eigen::MatrixXd points, const Eigen::VectorXd& values)
    : kernel_(kernel), points_(std::move(points)) {
    Eigen::MatrixXd covariance = kernel_(points_, points_);
    covariance.diagonal().array() += kernel_.noise;
    cholesky_.compute(covariance);
    weights_ = cholesky_.solve(values);
    logMarginalLikelihood_ = -(values.dot(weights_) + logDeterminant()) / 2 -
                             static_cast<double>(values.size()) * std::log(2 * std::numbers::pi) / 2;
}

double GaussianProcess::misfit(const Eigen::VectorXd& values) const {
    return values.dot(cholesky_.solve(values));
}

double GaussianProcess::logDeterminant() const {
    return 2 * cholesky_.matrixLLT().diagonal().array().log().sum();
}

GaussianProcess::Prediction GaussianProcess::predict(const Eigen::MatrixXd& points) const {
    Eigen::MatrixXd cross = kernel_(points_, points);
    Prediction prediction{cross.transpose() * weights_, {}};
    cholesky_.matrixL().solveInPlace(cross);
    prediction.deviation = (kernel_.variance - cross.colwise().squaredNorm().array()).max(0).sqrt();
    return prediction;
}

} // namespace paceline
