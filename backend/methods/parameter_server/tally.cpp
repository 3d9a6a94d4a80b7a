#include "methods/parameter_server/tally.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace paceline::server {

Tally::Tally(const ServerSettings& settings)
    : workerSteps_(settings.workers), bytesUp_(settings.shards), bytesDown_(settings.shards),
      recentSteps_(settings.workers) {}

void Tally::add(const Cycle& cycle, std::size_t index, StepReport& report) {
    report.loss = cycle.losses.at(index);
    report.measurements.push_back({"worker_loss", *report.loss, cycle.worker});
    ++workerSteps_.at(cycle.worker);
    ++recentSteps_.at(cycle.worker);
    recentSeconds_ += cycle.seconds / static_cast<double>(cycle.losses.size());
    if (index + 1 < cycle.losses.size()) {
        return;
    }
    report.measurements.push_back({"staleness", static_cast<double>(cycle.staleness), cycle.worker});
    staleness_.resize(std::max(std::ssize(staleness_), cycle.staleness + 1));
    ++staleness_.at(cycle.staleness);
    for (std::size_t shard = 0; shard < bytesUp_.size(); ++shard) {
        report.bytesUp += cycle.bytesUp.at(shard);
        report.bytesDown += cycle.bytesDown.at(shard);
        bytesUp_[shard] += cycle.bytesUp[shard];
        bytesDown_[shard] += cycle.bytesDown[shard];
    }
}

void Tally::summarise(StepReport& report) {
    for (int worker = 0; worker < std::ssize(recentSteps_); ++worker) {
        const auto steps = static_cast<double>(std::exchange(recentSteps_[worker], 0));
        report.measurements.push_back({"worker_steps_per_second", steps / recentSeconds_, worker});
    }
    recentSeconds_ = 0;
    for (int shard = 0; shard < std::ssize(bytesUp_); ++shard) {
        report.measurements.push_back({"shard_bytes_up", static_cast<double>(bytesUp_[shard]), shard});
        report.measurements.push_back({"shard_bytes_down", static_cast<double>(bytesDown_[shard]), shard});
    }
}

void Tally::addResults(Json& results) const {
    std::int64_t pushes = 0;
    std::int64_t sum = 0;
    for (std::int64_t staleness = 0; staleness < std::ssize(staleness_); ++staleness) {
        pushes += staleness_[staleness];
        sum += staleness * staleness_[staleness];
    }
    results["pushes"] = pushes;
    if (pushes > 0) {
        results["mean_staleness"] = static_cast<double>(sum) / static_cast<double>(pushes);
        results["max_staleness"] = staleness_.size() - 1;
    }
    results["worker_steps"] = workerSteps_;
}

void Tally::persist(const Archive& archive) {
    archive.field("staleness", staleness_);
    archive.field("worker_steps", workerSteps_);
    archive.field("bytes_up", bytesUp_);
    archive.field("bytes_down", bytesDown_);
    archive.field("recent_steps", recentSteps_);
    archive.field("recent_seconds", recentSeconds_);
}

} // namespace paceline::server
