#pragma once

#include "updates/compression/compression.h"
#include "methods/federated/messages.h"

namespace paceline {

/// The end of a client's round: turns its trained weights into the update that it sends.
class UpdateEncoder {
public:
    UpdateEncoder(const Experiment& experiment, std::int64_t parameterCount);

    [[nodiscard]] ClientUpdate encode(const Assignment& assignment, std::vector<float> trained) const;

private:
    [[nodiscard]] double effectiveSteps(std::int64_t steps) const;
    void encodeControl(const Assignment& assignment, std::span<const float> change, Random& random,
                       ClientUpdate& update) const;

    std::uint64_t seed_;
    std::size_t parameterCount_;
    Compression compression_;
    double momentum_;
    bool nesterov_;
};

} // namespace paceline
