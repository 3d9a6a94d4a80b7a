#pragma once

#include "updates/compression/compression.h"
#include "methods/federated/messages.h"

namespace paceline {

/// The server's side of the six algorithms: sums a round's updates, then moves the weights.
class Aggregator {
public:
    /// The first `parameterCount` of the weights are parameters, and the rest buffers.
    Aggregator(const Experiment& experiment, std::vector<float> weights, std::int64_t parameterCount);

    [[nodiscard]] const std::vector<float>& weights() const { return weights_; }
    /// SCAFFOLD's c; empty for the other algorithms.
    [[nodiscard]] const std::vector<float>& control() const { return control_; }

    /// False, and as if never called, for an update that is not finite.
    bool add(const ClientUpdate& update, double weight);
    /// A round without updates changes nothing.
    void finishRound();
    /// Leaves out the round under way.
    void persist(const Archive& archive);

private:
    enum class Rule { Plain, Adam, Yogi };

    void stepPlainly(std::span<const float> change);
    void stepAdaptively(std::span<const float> change);

    Compression compression_;
    Rule rule_;
    bool normalises_;
    float clients_;
    float rate_;
    float momentum_;
    float beta1_;
    float beta2_;
    float tau_;

    std::size_t parameterCount_;
    std::vector<float> weights_;
    std::vector<float> first_;
    std::vector<float> second_;
    std::vector<float> control_;

    /// Weighted sums over the round so far: changes then buffers, control changes, effective steps, and weights.
    std::vector<float> sum_;
    std::vector<float> controlSum_;
    double stepsSum_ = 0;
    double weightSum_ = 0;
};

} // namespace paceline
