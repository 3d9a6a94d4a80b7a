#pragma once

#include "experiment/experiment.h"
#include "learning/models/problem.h"

namespace paceline {

/// The [optimizer] table's rule on one flat vector, with PyTorch's formulas or, for Prodigy and Schedule-Free, their
/// authors'.
class Optimizer {
public:
    /// Steps will change `parameters` in place.
    Optimizer(const Experiment& experiment, FlatVector parameters, Problem::Route route = Problem::Route::Fastest);

    /// Sets the gradient that step() needs next, and returns the loss. `problem` must hold the parameters.
    double computeGradient(Problem& problem, const Table& table, std::span<const RowIndex> rows, Random draws);
    /// The same without waiting for a GPU. The problem's takeScores() has the loss.
    void queueGradient(Problem& problem, const Table& table, std::span<const RowIndex> rows, Random draws);
    /// Part of computeGradient(). Between steps Schedule-Free's parameters are the average that counts as its model,
    /// and this moves them to where it takes gradients.
    void moveToGradientPoint();
    /// Uses `gradient` up: clipping and weight decay may change it, and always do under SGD without momentum.
    void step(const FlatVector& gradient, double rate);
    /// Forgets every step so far.
    void reset();
    void persist(const Archive& archive);

private:
    using Kind = OptimizerKind;

    [[nodiscard]] bool isScheduleFree() const { return kind_ >= Kind::ScheduleFreeSgd; }
    /// False if the rule has no such step.
    [[nodiscard]] bool stepInOnePass(const FlatVector& gradient, double rate) const;
    void sgd(const at::Tensor& gradient, double rate) const;
    void adam(const at::Tensor& gradient, double rate) const;
    void adamax(const at::Tensor& gradient, double rate) const;
    void rmsProp(const at::Tensor& gradient, double rate) const;
    void adagrad(const at::Tensor& gradient, double rate) const;
    void adadelta(const at::Tensor& gradient, double rate) const;
    void prodigy(const at::Tensor& gradient, double rate);
    void scheduleFree(const FlatVector& gradient, double rate);

    Kind kind_;
    bool fuses_;
    double momentum_;
    bool nesterov_;
    double weightDecay_;
    double clipNorm_;
    double beta1_;
    double beta2_;
    double rho_;
    double epsilon_;

    FlatVector parameters_;
    /// The running direction, or Schedule-Free's plain iterate z; and the running size. Each is empty for a rule
    /// that has no use for it.
    FlatVector first_;
    FlatVector second_;
    std::int64_t steps_ = 0;

    /// Schedule-Free's average x during a step, the highest rate so far, and the sum of the iterates' weights in x.
    FlatVector average_;
    double highestRate_ = 0;
    double weightSum_ = 0;

    /// Prodigy's start x₀, its sums s and r, and d, its estimate of the distance from x₀ to a solution.
    FlatVector origin_;
    FlatVector gradientSum_;
    double alignment_ = 0;
    double distance_;
};

} // namespace paceline
