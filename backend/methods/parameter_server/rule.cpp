#include "methods/parameter_server/rule.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// An exponential mean. 1 − decay is taken in double precision, where a decay near 1 loses no digits.
struct Decay {
    explicit Decay(double decay) : kept(static_cast<float>(decay)), added(static_cast<float>(1 - decay)) {}

    float operator()(float& mean, float value) const { return mean = kept * mean + added * value; }

    float kept;
    float added;
};

} // namespace

ShardRule::ShardRule(const Experiment& experiment, std::size_t size)
    : kind_(experiment[keys::server::rule]), rho_(experiment[keys::server::rho]),
      momentum_(experiment[keys::server::momentum]), beta1_(experiment[keys::server::beta1]),
      beta2_(experiment[keys::server::beta2]), epsilon_(experiment[keys::server::epsilon]),
      rateDecay_(experiment[keys::server::lrDecay]), stepDivisor_(experiment[keys::server::stepDivisor]),
      first_(kind_ == Kind::Add || kind_ == Kind::Adagrad ? 0 : size), second_(kind_ == Kind::Add ? 0 : size),
      velocity_(kind_ == Kind::RmsProp ? size : 0) {}

void ShardRule::apply(std::span<float> parameters, std::span<const float> push, double rate) {
    ++pushes_;
    switch (kind_) {
    case Kind::Add: std::ranges::transform(parameters, push, parameters.begin(), std::plus()); break;
    case Kind::RmsProp: rmsProp(parameters, push, rate); break;
    case Kind::Adam: adam(parameters, push, rate); break;
    case Kind::Adamax: adamax(parameters, push, rate); break;
    case Kind::Adagrad: adagrad(parameters, push, rate); break;
    case Kind::Adadelta: adadelta(parameters, push, rate); break;
    }
}

void ShardRule::rmsProp(std::span<float> p, std::span<const float> g, double rate) {
    const Decay average(rho_);
    const auto step = static_cast<float>(rate);
    const auto momentum = static_cast<float>(momentum_);
    const auto epsilon = static_cast<float>(epsilon_);
    for (std::size_t i = 0; i < p.size(); ++i) {
        const float mean = average(first_[i], g[i]);
        // Rounding can take the variance of a steady gradient below zero.
        const float variance = std::max(average(second_[i], g[i] * g[i]) - mean * mean, 0.0F);
        velocity_[i] = momentum * velocity_[i] - step * g[i] / std::sqrt(variance + epsilon);
        p[i] += velocity_[i];
    }
}

void ShardRule::adam(std::span<float> p, std::span<const float> g, double rate) {
    const Decay direction(beta1_);
    const Decay size(beta2_);
    const std::int64_t n = pushes_ / stepDivisor_ + 1;
    const auto step = static_cast<float>(rate * std::sqrt(1 - std::pow(beta2_, n)) / (1 - std::pow(beta1_, n)));
    const auto epsilon = static_cast<float>(epsilon_);
    for (std::size_t i = 0; i < p.size(); ++i) {
        p[i] -= step * direction(first_[i], g[i]) / (std::sqrt(size(second_[i], g[i] * g[i])) + epsilon);
    }
}

void ShardRule::adamax(std::span<float> p, std::span<const float> g, double rate) {
    const Decay direction(beta1_);
    const auto beta2 = static_cast<float>(beta2_);
    const auto step = static_cast<float>(rate / (1 - std::pow(beta1_, pushes_)));
    const auto epsilon = static_cast<float>(epsilon_);
    for (std::size_t i = 0; i < p.size(); ++i) {
        second_[i] = std::max(beta2 * second_[i], std::abs(g[i]) + epsilon);
        p[i] -= step * direction(first_[i], g[i]) / second_[i];
    }
}

void ShardRule::adagrad(std::span<float> p, std::span<const float> g, double rate) {
    const auto step = static_cast<float>(rate / (1 + static_cast<double>(pushes_ - 1) * rateDecay_));
    const auto epsilon = static_cast<float>(epsilon_);
    for (std::size_t i = 0; i < p.size(); ++i) {
        second_[i] += g[i] * g[i];
        p[i] -= step * g[i] / (std::sqrt(second_[i]) + epsilon);
    }
}

void ShardRule::adadelta(std::span<float> p, std::span<const float> g, double rate) {
    const Decay average(rho_);
    const auto step = static_cast<float>(rate);
    const auto epsilon = static_cast<float>(epsilon_);
    for (std::size_t i = 0; i < p.size(); ++i) {
        const float change = g[i] * std::sqrt((first_[i] + epsilon) / (average(second_[i], g[i] * g[i]) + epsilon));
        p[i] -= step * change;
        average(first_[i], change * change);
    }
}

void ShardRule::persist(const Archive& archive) {
    archive.fixedBytes("first", std::as_writable_bytes(std::span(first_)));
    archive.fixedBytes("second", std::as_writable_bytes(std::span(second_)));
    archive.fixedBytes("velocity", std::as_writable_bytes(std::span(velocity_)));
    archive.field("pushes", pushes_);
}

} // namespace paceline
