#pragma once

#include "methods/sparse_sgd/examples.h"

#include <deque>

namespace paceline::sparse {

struct Optimum {
    /// The lowest objective that the solver reached.
    double objective = 0;
    /// The true optimum is at most this much lower: ‖gradient‖² / (2 · l2). Infinite if l2 is 0.
    double bound = 0;
    std::int64_t passes = 0;
};

/// Minimises the objective by L-BFGS with a diagonal preconditioner, from zero. It draws no random number.
class OptimumSolver {
public:
    static constexpr double wantedBound = 1e-9;
    static constexpr int mostPasses = 1000;

    /// `examples` must outlive it.
    OptimumSolver(const Examples& examples, double l2);

    /// One pass over the rows. False once the bound is met, nothing more is gained, or the passes are used up.
    bool advance();
    [[nodiscard]] const Optimum& best() const { return best_; }

private:
    using Vector = std::vector<double>;

    /// A past move, and how the gradient changed over it.
    struct Move {
        Vector step;
        Vector change;
        double curvature = 0;
    };

    void remember(const Vector& gradient);
    void chooseDirection();

    const Examples& examples_;
    double l2_;
    Optimum best_;
    Vector preconditioner_;
    Vector weights_;
    Vector gradient_;
    Vector direction_;
    double stride_ = 0;
    std::deque<Move> moves_;
};

} // namespace paceline::sparse
