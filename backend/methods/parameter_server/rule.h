#pragma once

#include "base/snapshot.h"
#include "experiment/experiment.h"
#include "methods/parameter_server/description/keys.h"

namespace paceline {

/// server.rule: what a push does to the parameters. It treats each coordinate alone, so shards do not change it.
class ShardRule {
public:
    ShardRule(const Experiment& experiment, std::size_t size);

    /// `add` has no use for the rate.
    void apply(std::span<float> parameters, std::span<const float> push, double rate);
    void persist(const Archive& archive);

private:
    using Kind = ShardRuleKind;

    void rmsProp(std::span<float> p, std::span<const float> g, double rate);
    void adam(std::span<float> p, std::span<const float> g, double rate);
    void adamax(std::span<float> p, std::span<const float> g, double rate);
    void adagrad(std::span<float> p, std::span<const float> g, double rate);
    void adadelta(std::span<float> p, std::span<const float> g, double rate);

    Kind kind_;
    double rho_;
    double momentum_;
    double beta1_;
    double beta2_;
    double epsilon_;
    double rateDecay_;
    std::int64_t stepDivisor_;

    /// Running means of the direction and of the size, and RMSProp's last update. Empty where a rule has none.
    std::vector<float> first_;
    std::vector<float> second_;
    std::vector<float> velocity_;
    std::int64_t pushes_ = 0;
};

} // namespace paceline
