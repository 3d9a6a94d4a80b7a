#pragma once

#include "methods/federated/description/algorithm.h"
#include "methods/federated/messages.h"
#include "updates/path/aggregation.h"
#include "updates/path/update_path.h"

namespace paceline {

/// The server's round after the transport: the stages in reverse, the aggregation, and the algorithm's rule.
class RoundServer {
public:
    /// The first `parameterCount` of the weights are parameters, and the rest buffers.
    RoundServer(const Experiment& experiment, Floats weights, std::int64_t parameterCount);

    [[nodiscard]] const Floats& weights() const { return weights_; }
    [[nodiscard]] Snapshot broadcast() const { return rule_->broadcast(); }

    /// False, and as if never called, for an update that is not finite. Throws Error for one that does not fit.
    bool add(const ClientUpdate& sent, double weight);
    /// A round without updates changes nothing.
    void finishRound();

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
