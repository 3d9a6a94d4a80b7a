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

/// From a run's record `partition`. It has no clients until that has come.
LabelMix recordedMix(const RunData& events);

} // namespace paceline
