#pragma once

#include "learning/job/trainer.h"
#include "methods/parameter_server/messages.h"
#include "methods/parameter_server/settings.h"

namespace paceline::server {

/// The running totals of the kept cycles: staleness, each worker's steps, and each shard's traffic.
class Tally {
public:
    explicit Tally(const ServerSettings& settings);

    /// Counts the step at `index` of a cycle, and with the last one the cycle's push.
    void add(const Cycle& cycle, std::size_t index, StepReport& report);
    /// Adds each worker's speed since the last call, and each shard's traffic so far.
    void summarise(StepReport& report);
    void addResults(Json& results) const;
    void persist(const Archive& archive);

private:
    /// How many pushes had each staleness.
    std::vector<std::int64_t> staleness_;
    std::vector<std::int64_t> workerSteps_;
    std::vector<std::int64_t> bytesUp_;
    std::vector<std::int64_t> bytesDown_;
    std::vector<std::int64_t> recentSteps_;
    double recentSeconds_ = 0;
};

} // namespace paceline::server
