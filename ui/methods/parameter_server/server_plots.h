#pragma once

#include "ui/charts/plot.h"
#include "ui/store/run_data.h"

// Charts of what a parameter server stores for each worker and each shard.
namespace paceline {

/// A line for each of a few workers or shards; for many, one that stands for them all.
Plot memberPlot(const RunData& events, const std::string& metric);
Plot testerPlot(const RunData& events, const std::string& score);
Plot shardTrafficPlot(const RunData& events);

/// Counts the pushes of each staleness, reading each point once.
class StalenessHistogram {
public:
    void update(const RunData& events);
    [[nodiscard]] Plot plot() const;

private:
    int generation_ = -1;
    /// How many points of each worker have been counted.
    std::map<int, std::size_t> read_;
    std::map<std::int64_t, double> pushes_;
};

} // namespace paceline
