#pragma once

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace paceline {

struct Kernel {
    enum class Family { Matern52, Rbf };

    Family family = Family::Matern52;
    double length = 1;
    double variance = 1;
    /// The variance of the noise on an observation.
    double noise = 1e-6;

    /// The covariance of each row of `a` with each row of `b`, without noise.
    [[nodiscard]] Eigen::MatrixXd operator()(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) const;
};

/// Exact regression with a prior mean of zero. A point is a row.
class GaussianProcess {
public:
    struct Prediction {
        Eigen::VectorXd mean;
        Eigen::VectorXd deviation;
    };

    GaussianProcess(const Kernel& kernel, Eigen::MatrixXd points, const Eigen::VectorXd& values);

    [[nodiscard]] Prediction predict(const Eigen::MatrixXd& points) const;
    /// yᵀK⁻¹y and log |K|: the two parts of the likelihood of any values y at the same points.
    [[nodiscard]] double misfit(const Eigen::VectorXd& values) const;
    [[nodiscard]] double logDeterminant() const;
    [[nodiscard]] double logMarginalLikelihood() const { return logMarginalLikelihood_; }

private:
    Kernel kernel_;
    Eigen::MatrixXd points_;
    Eigen::LLT<Eigen::MatrixXd> cholesky_;
    Eigen::VectorXd weights_;
    double logMarginalLikelihood_;
};

} // namespace paceline
