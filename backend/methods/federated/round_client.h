#pragma once

#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/messages.h"
#include "updates/path/update_path.h"

namespace paceline {

/// A client's round but for its training: the algorithm's rule, and the stages up to the transport.
class RoundClient {
public:
    RoundClient(const Experiment& experiment, std::int64_t parameterCount);

    [[nodiscard]] Correction correction(const Assignment& assignment) const;
    [[nodiscard]] ClientUpdate answer(const Assignment& assignment, Floats trained) const;

private:
    [[nodiscard]] ClientRound roundOf(const Assignment& assignment, Snapshot& state) const;

    std::uint64_t seed_;
    std::size_t parameterCount_;
    std::unique_ptr<ClientRule> rule_;
    Attack attack_;
    UpdatePath path_;
    double momentum_;
    bool nesterov_;
};

} // namespace paceline
