#pragma once

#include "ui/charts/label_mix.h"
#include "ui/store/run_data.h"

// Charts of what is stored for each client, legible with any number of clients.
namespace paceline {

/// As many as there are colours to tell apart.
constexpr std::ptrdiff_t mostClientLines = 10;

/// Clients in rounds share the run's steps. Clients that train alone store a point for each epoch of their own.
enum class ClientPace { Rounds, Epochs };

/// A line for each of a few clients; for many, their mean and range. Bars for a score that each client has once.
Plot clientPlot(const RunData& events, const std::string& metric, ClientPace pace);

/// The charts of a run's record `partition`, which is read once.
class RecordedMix {
public:
    void update(const RunData& events);

    [[nodiscard]] const Plot& shares() const { return shares_; }
    [[nodiscard]] const Plot& sizes() const { return sizes_; }
    /// 0 until the record has come.
    [[nodiscard]] std::size_t clients() const { return clients_; }

private:
    Plot shares_ = LabelMix().sharesPlot();
    Plot sizes_ = LabelMix().sizesPlot();
    std::size_t clients_ = 0;
};

} // namespace paceline
