#include "optim/optimizer.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/add.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/maximum.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {
namespace {

std::size_t optimizerIndex(std::string_view name) {
    constexpr std::array<std::string_view, 7> names = {"sgd",     "adam",    "adamw",   "adamax",
                                                       "rmsprop", "adagrad", "adadelta"};
    return std::ranges::find(names, name) - names.begin();
}

FlatVector zerosIf(bool needed, const FlatVector& like) {
    return like.slice(0, needed ? like.size() : 0).zerosLike();
}

/// mean = decay·mean + (1 − decay)·x²
const at::Tensor& averageSquare(const at::Tensor& mean, const at::Tensor& x, double decay) {
    return mean.mul_(decay).addcmul_(x, x, 1 - decay);
}

} // namespace

Optimizer::Optimizer(const Experiment& experiment, FlatVector parameters)
    : kind_(static_cast<Kind>(optimizerIndex(experiment.text("optimizer.kind")))),
      momentum_(experiment.real("optimizer.momentum")), nesterov_(experiment.flag("optimizer.nesterov")),
      weightDecay_(experiment.real("optimizer.weight_decay")), clipNorm_(experiment.real("optimizer.clip_norm")),
      beta1_(experiment.real("optimizer.beta1")), beta2_(experiment.real("optimizer.beta2")),
      rho_(experiment.real("optimizer.rho")), epsilon_(experiment.real("optimizer.epsilon")),
      parameters_(std::move(parameters)),
      first_(
          zerosIf(kind_ == Kind::Sgd || kind_ == Kind::RmsProp ? momentum_ > 0 : kind_ != Kind::Adagrad, parameters_)),
      second_(zerosIf(kind_ != Kind::Sgd, parameters_)) {}

void Optimizer::step(const FlatVector& gradient, double rate) {
    const at::Tensor& g = gradient.tensor();
    ++steps_;
    if (clipNorm_ > 0) {
        g.mul_(at::linalg_vector_norm(g).add_(1e-6).reciprocal_().mul_(clipNorm_).clamp_max_(1));
    }
    if (kind_ == Kind::AdamW) {
        parameters_.tensor().mul_(1 - rate * weightDecay_);
    } else if (weightDecay_ > 0) {
        gradient.add(parameters_, weightDecay_);
    }
    // LibTorch refuses a scalar that overflows a float. Such a rate diverges either way.
    rate = std::min(rate, 1e30);
    switch (kind_) {
    case Kind::Sgd: sgd(g, rate); break;
    case Kind::Adam:
    case Kind::AdamW: adam(g, rate); break;
    case Kind::Adamax: adamax(g, rate); break;
    case Kind::RmsProp: rmsProp(g, rate); break;
    case Kind::Adagrad: adagrad(g, rate); break;
    case Kind::Adadelta: adadelta(g, rate); break;
    }
}

void Optimizer::sgd(const at::Tensor& gradient, double rate) const {
    if (momentum_ == 0) {
        parameters_.tensor().add_(gradient, -rate);
        return;
    }
    at::Tensor& velocity = first_.tensor();
    at::add_out(velocity, gradient, velocity, momentum_);
    parameters_.tensor().add_(nesterov_ ? gradient.add_(velocity, momentum_) : velocity, -rate);
}

void Optimizer::adam(const at::Tensor& gradient, double rate) const {
    const at::Tensor& mean = first_.tensor().lerp_(gradient, 1 - beta1_);
    const double sizeCorrection = std::sqrt(1 - std::pow(beta2_, steps_));
    // m̂/(√v̂ + ε) with both corrections moved into scalars, which saves a pass.
    const at::Tensor divisor = averageSquare(second_.tensor(), gradient, beta2_).sqrt().add_(epsilon_ * sizeCorrection);
    parameters_.tensor().addcdiv_(mean, divisor, -rate * sizeCorrection / (1 - std::pow(beta1_, steps_)));
}

void Optimizer::adamax(const at::Tensor& gradient, double rate) const {
    const at::Tensor& mean = first_.tensor().lerp_(gradient, 1 - beta1_);
    at::Tensor& peak = second_.tensor();
    at::maximum_out(peak, peak.mul_(beta2_), gradient.abs_().add_(epsilon_));
    parameters_.tensor().addcdiv_(mean, peak, -rate / (1 - std::pow(beta1_, steps_)));
}

void Optimizer::rmsProp(const at::Tensor& gradient, double rate) const {
    const at::Tensor divisor = averageSquare(second_.tensor(), gradient, rho_).sqrt().add_(epsilon_);
    if (momentum_ == 0) {
        parameters_.tensor().addcdiv_(gradient, divisor, -rate);
    } else {
        parameters_.tensor().add_(first_.tensor().mul_(momentum_).addcdiv_(gradient, divisor), -rate);
    }
}

void Optimizer::adagrad(const at::Tensor& gradient, double rate) const {
    parameters_.tensor().addcdiv_(gradient, second_.tensor().addcmul_(gradient, gradient).sqrt().add_(epsilon_), -rate);
}

void Optimizer::adadelta(const at::Tensor& gradient, double rate) const {
    const at::Tensor divisor = averageSquare(second_.tensor(), gradient, rho_).add(epsilon_).sqrt_();
    const at::Tensor change = first_.tensor().add(epsilon_).sqrt_().div_(divisor).mul_(gradient);
    averageSquare(first_.tensor(), change, rho_);
    parameters_.tensor().add_(change, -rate);
}

void Optimizer::reset() {
    first_.setZero();
    second_.setZero();
    steps_ = 0;
}

void Optimizer::persist(const Archive& archive) {
    first_.persist(archive, "first");
    second_.persist(archive, "second");
    archive.field("steps", steps_);
}

} // namespace paceline
