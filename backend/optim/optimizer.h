#pragma once

#include "core/experiment.h"
#include "models/flat_vector.h"

namespace paceline {

/// The [optimizer] table's rule, with PyTorch's formulas, on one flat vector.
class Optimizer {
public:
    /// Steps will change `parameters` in place.
    Optimizer(const Experiment& experiment, FlatVector parameters);

    /// Uses `gradient` up: clipping and weight decay change it.
    void step(const FlatVector& gradient, double rate);
    /// Forgets every step so far.
    void reset();
    void persist(const Archive& archive);

private:
    enum class Kind { Sgd, Adam, AdamW, Adamax, RmsProp, Adagrad, Adadelta };

    void sgd(const at::Tensor& gradient, double rate) const;
    void adam(const at::Tensor& gradient, double rate) const;
    void adamax(const at::Tensor& gradient, double rate) const;
    void rmsProp(const at::Tensor& gradient, double rate) const;
    void adagrad(const at::Tensor& gradient, double rate) const;
    void adadelta(const at::Tensor& gradient, double rate) const;

    Kind kind_;
    double momentum_;
    bool nesterov_;
    double weightDecay_;
    double clipNorm_;
    double beta1_;
    double beta2_;
    double rho_;
    double epsilon_;

    FlatVector parameters_;
    /// The running direction and the running size. Each is empty for a rule that has no use for it.
    FlatVector first_;
    FlatVector second_;
    std::int64_t steps_ = 0;
};

} // namespace paceline
