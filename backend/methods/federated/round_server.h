#pragma once

#include "methods/federated/description/algorithm.h"
#include "methods/federated/messages.h"
#include "updates/path/aggregation.h"
#include "updates/path/update_path.h"

namespace paceline {

/// That of federated.aggregation.
std::unique_ptr<Aggregation> makeAggregation(const Experiment& experiment);

/// The server's round after the transport: the stages in reverse, the aggregation, and the algorithm's rule.
class RoundServer {
public:
    /// The first `parameterCount` of the weights are parameters, and the rest buffers. By default the aggregation is
    /// the one of federated.aggregation.
    RoundServer(const Experiment& experiment, Floats weights, std::int64_t parameterCount,
                std::unique_ptr<Aggregation> aggregation = nullptr);

    [[nodiscard]] const Floats& weights() const { return weights_; }
    [[nodiscard]] Snapshot broadcast() const { return rule_->broadcast(); }

    /// False, and as if never called, for an update that is not finite. Throws Error for one that does not fit.
    /// The change is multiplied by `discount`.
    bool add(const ClientUpdate& sent, double weight, double discount = 1);
    [[nodiscard]] bool isReady() const { return aggregation_->isReady(); }
    /// Returns what the rule has stepped by, if anything.
    std::optional<Aggregate> finishRound(std::int64_t round = 0);

    /// Leaves out the round under way.
    void persist(const Archive& archive);

private:
    const Algorithm& algorithm_;
    std::size_t parameterCount_;
    Floats weights_;
    UpdatePath path_;
    std::unique_ptr<Aggregation> aggregation_;
    std::unique_ptr<ServerRule> rule_;
};

} // namespace paceline
