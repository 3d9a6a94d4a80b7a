#include "learning/optim/optimizer.h"

#include "learning/optim/fused_steps.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/add.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/maximum.h>

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

constexpr double firstDistance = 1e-6;

FlatVector zerosIf(bool needed, const FlatVector& like) {
    return like.slice(0, needed ? like.size() : 0).zerosLike();
}

/// mean = decay·mean + (1 − decay)·x²
const at::Tensor& averageSquare(const at::Tensor& mean, const at::Tensor& x, double decay) {
    return mean.mul_(decay).addcmul_(x, x, 1 - decay);
}

} // namespace

Optimizer::Optimizer(const Experiment& experiment, FlatVector parameters, Problem::Route route)
    : kind_(experiment[keys::optimizer::kind]),
      fuses_(route == Problem::Route::Fastest && parameters.tensor().is_cpu()),
      momentum_(experiment[keys::optimizer::momentum]), nesterov_(experiment[keys::optimizer::nesterov]),
      weightDecay_(experiment[keys::optimizer::weightDecay]), clipNorm_(experiment[keys::optimizer::clipNorm]),
      beta1_(experiment[keys::optimizer::beta1]), beta2_(experiment[keys::optimizer::beta2]),
      rho_(experiment[keys::optimizer::rho]), epsilon_(experiment[keys::optimizer::epsilon]),
      parameters_(std::move(parameters)),
      first_(
          zerosIf(kind_ == Kind::Sgd || kind_ == Kind::RmsProp ? momentum_ > 0 : kind_ != Kind::Adagrad, parameters_)),
      second_(zerosIf(kind_ != Kind::Sgd && kind_ != Kind::ScheduleFreeSgd, parameters_)),
      average_(zerosIf(isScheduleFree(), parameters_)), origin_(zerosIf(kind_ == Kind::Prodigy, parameters_)),
      gradientSum_(origin_.zerosLike()), distance_(firstDistance) {}

double Optimizer::computeGradient(Problem& problem, const Table& table, std::span<const RowIndex> rows, Random draws) {
    queueGradient(problem, table, rows, draws);
    return problem.takeScores().back().loss;
}

void Optimizer::queueGradient(Problem& problem, const Table& table, std::span<const RowIndex> rows, Random draws) {
    if (!isScheduleFree()) {
        problem.queueGradient(table, rows, draws);
        return;
    }
    // Batch norm's statistics must be those of the average. It moves slowly, so not every batch has to show it.
    constexpr int stepsBetweenStatistics = 4;
    const FlatVector buffers = problem.buffers();
    if (buffers.size() > 0 && steps_ % stepsBetweenStatistics == 0) {
        problem.updateBuffers(table, rows, draws);
    }
    const FlatVector statistics = buffers.zerosLike();
    statistics.assign(buffers);
    moveToGradientPoint();
    problem.queueGradient(table, rows, draws);
    buffers.assign(statistics);
}

void Optimizer::moveToGradientPoint() {
    if (isScheduleFree()) {
        if (steps_ == 0) {
            first_.assign(parameters_);
        }
        average_.assign(parameters_);
        parameters_.moveTowards(first_, 1 - beta1_);
    }
}

void Optimizer::step(const FlatVector& gradient, double rate) {
    const at::Tensor& g = gradient.tensor();
    ++steps_;
    if (clipNorm_ > 0) {
        g.mul_(at::linalg_vector_norm(g).add_(1e-6).reciprocal_().mul_(clipNorm_).clamp_max_(1));
    }
    // LibTorch refuses a scalar that overflows a float. Such a rate diverges either way.
    rate = std::min(rate, 1e30);
    if (fuses_ && stepInOnePass(gradient, rate)) {
        return;
    }
    if (kind_ == Kind::AdamW) {
        parameters_.tensor().mul_(1 - rate * weightDecay_);
    } else if (weightDecay_ > 0 && kind_ != Kind::ScheduleFreeAdamW && kind_ != Kind::Prodigy) {
        gradient.add(parameters_, weightDecay_);
    }
    switch (kind_) {
    case Kind::Sgd: sgd(g, rate); break;
    case Kind::Adam:
    case Kind::AdamW: adam(g, rate); break;
    case Kind::Adamax: adamax(g, rate); break;
    case Kind::RmsProp: rmsProp(g, rate); break;
    case Kind::Adagrad: adagrad(g, rate); break;
    case Kind::Adadelta: adadelta(g, rate); break;
    case Kind::Prodigy: prodigy(g, rate); break;
    case Kind::ScheduleFreeSgd:
    case Kind::ScheduleFreeAdamW: scheduleFree(gradient, rate); break;
    }
}

bool Optimizer::stepInOnePass(const FlatVector& gradient, double rate) const {
    const auto numbers = [](const FlatVector& vector) { return vector.tensor().mutable_data_ptr<float>(); };
    const auto single = [](double value) { return static_cast<float>(value); };
    const StepArrays arrays{numbers(parameters_), numbers(gradient), numbers(first_), numbers(second_),
                            gradient.size()};
    if (kind_ == Kind::Sgd && momentum_ > 0) {
        MomentumStep{single(rate), single(momentum_), single(weightDecay_), nesterov_}.apply(arrays);
        return true;
    }
    if (kind_ == Kind::Adam || kind_ == Kind::AdamW) {
        const double sizeCorrection = std::sqrt(1 - std::pow(beta2_, steps_));
        AdamStep{.rate = single(rate * sizeCorrection / (1 - std::pow(beta1_, steps_))),
                 .epsilon = single(epsilon_ * sizeCorrection),
                 .meanShare = single(1 - beta1_),
                 .squareShare = single(1 - beta2_),
                 .weightDecay = single(kind_ == Kind::Adam ? weightDecay_ : 0),
                 .shrinkage = single(kind_ == Kind::Adam ? 1 : 1 - rate * weightDecay_)}
            .apply(arrays);
        return true;
    }
    return false;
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

void Optimizer::prodigy(const at::Tensor& gradient, double rate) {
    if (steps_ == 1) {
        origin_.assign(parameters_);
    }
    const at::Tensor& x = parameters_.tensor();
    const double decay = std::sqrt(beta2_);
    const double weight = rate * distance_ * distance_;
    alignment_ = decay * alignment_ + weight * gradient.dot(origin_.tensor().sub(x)).item<double>();
    const auto size =
        at::linalg_vector_norm(gradientSum_.tensor().mul_(decay).add_(gradient, weight), 1).item<double>();
    gradient.mul_(distance_);
    const at::Tensor divisor = averageSquare(second_.tensor(), gradient, beta2_).sqrt().add_(distance_ * epsilon_);
    x.mul_(1 - rate * distance_ * weightDecay_)
        .addcdiv_(first_.tensor().lerp_(gradient, 1 - beta1_), divisor, -rate * distance_);
    if (size > 0) {
        distance_ = std::clamp(alignment_ / size, distance_, 1e6);
    }
}

void Optimizer::scheduleFree(const FlatVector& gradient, double rate) {
    if (kind_ == Kind::ScheduleFreeAdamW) {
        const at::Tensor& g = gradient.tensor();
        g.div_(averageSquare(second_.tensor(), g, beta2_).sqrt().add_(epsilon_));
        gradient.add(parameters_, weightDecay_);
        rate *= std::sqrt(1 - std::pow(beta2_, steps_));
    }
    first_.add(gradient, -rate);
    // The iterates of a warm-up count for less.
    highestRate_ = std::max(highestRate_, rate);
    weightSum_ += highestRate_ * highestRate_;
    parameters_.assign(average_);
    parameters_.moveTowards(first_, weightSum_ > 0 ? highestRate_ * highestRate_ / weightSum_ : 0);
}

void Optimizer::reset() {
    first_.setZero();
    second_.setZero();
    steps_ = 0;
    highestRate_ = weightSum_ = alignment_ = 0;
    gradientSum_.setZero();
    distance_ = firstDistance;
}

void Optimizer::persist(const Archive& archive) {
    first_.persist(archive, "first");
    second_.persist(archive, "second");
    archive.field("steps", steps_);
    if (isScheduleFree()) {
        archive.field("highest_rate", highestRate_);
        archive.field("weight_sum", weightSum_);
    } else if (kind_ == Kind::Prodigy) {
        origin_.persist(archive, "origin");
        gradientSum_.persist(archive, "gradient_sum");
        archive.field("alignment", alignment_);
        archive.field("distance", distance_);
    }
}

} // namespace paceline
