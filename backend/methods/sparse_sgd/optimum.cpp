#include "methods/sparse_sgd/optimum.h"

#include "methods/sparse_sgd/objective.h"

#include <Eigen/Core>

#include <algorithm>
#include <limits>

namespace paceline::sparse {
namespace {

Eigen::Map<Eigen::VectorXd> asEigen(std::vector<double>& values) {
    return {values.data(), std::ssize(values)};
}

Eigen::Map<const Eigen::VectorXd> asEigen(const std::vector<double>& values) {
    return {values.data(), std::ssize(values)};
}

/// One over the diagonal of the Hessian at zero, which evens out features of different sizes.
std::vector<double> inverseCurvatures(const Examples& examples, double l2) {
    std::vector<double> result(examples.features());
    for (const Example& row : examples.rows()) {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            result[row.columns == nullptr ? i : row.columns[i]] += double{row.values[i]} * row.values[i];
        }
    }
    for (double& value : result) {
        value = value > 0 ? 1 / (l2 + value / (4 * static_cast<double>(examples.size()))) : 0;
    }
    return result;
}

/// Ten, or fewer where they would take over 1 GB.
std::size_t movesToKeep(std::size_t features) {
    return std::clamp<std::size_t>((std::size_t{1} << 26U) / features, 2, 10);
}

} // namespace

OptimumSolver::OptimumSolver(const Examples& examples, double l2)
    : examples_(examples), l2_(l2), best_{.objective = std::numeric_limits<double>::infinity()},
      preconditioner_(inverseCurvatures(examples, l2)), weights_(examples.features()), gradient_(weights_),
      direction_(weights_) {}

bool OptimumSolver::advance() {
    Vector trial(weights_.size());
    Vector gradient(weights_.size());
    asEigen(trial) = asEigen(weights_) + stride_ * asEigen(direction_);
    const double objective = measureFit(examples_, trial, l2_, gradient).objective;
    ++best_.passes;
    const double promised = -stride_ * asEigen(direction_).dot(asEigen(gradient_));
    if (objective < best_.objective - 1e-4 * promised) { // Armijo's condition.
        remember(gradient);
        weights_ = std::move(trial);
        gradient_ = std::move(gradient);
        best_.objective = objective;
        best_.bound = l2_ > 0 ? asEigen(gradient_).squaredNorm() / (2 * l2_) : std::numeric_limits<double>::infinity();
        chooseDirection();
    } else if (promised > 1e-15) {
        stride_ /= 3;
    } else {
        return false;
    }
    return best_.bound > wantedBound && best_.passes < mostPasses;
}

void OptimumSolver::remember(const Vector& gradient) {
    Move move{direction_, gradient};
    asEigen(move.step) *= stride_;
    asEigen(move.change) -= asEigen(gradient_);
    move.curvature = asEigen(move.step).dot(asEigen(move.change));
    if (move.curvature > 0) {
        moves_.push_front(std::move(move));
        moves_.resize(std::min(moves_.size(), movesToKeep(weights_.size())));
    }
}

void OptimumSolver::chooseDirection() {
    // Nocedal's two loops, with the newest move first.
    auto direction = asEigen(direction_);
    direction = -asEigen(gradient_);
    std::vector<double> alphas;
    for (const Move& move : moves_) {
        direction -= alphas.emplace_back(asEigen(move.step).dot(direction) / move.curvature) * asEigen(move.change);
    }
    direction.array() *= asEigen(preconditioner_).array();
    if (!moves_.empty()) {
        direction *=
            moves_.front().curvature / asEigen(moves_.front().change).cwiseAbs2().dot(asEigen(preconditioner_));
    }
    for (std::size_t i = moves_.size(); i-- > 0;) {
        const Move& move = moves_[i];
        direction += (alphas[i] - asEigen(move.change).dot(direction) / move.curvature) * asEigen(move.step);
    }
    stride_ = 1;
}

} // namespace paceline::sparse
