#pragma once

#include "experiment/experiment.h"

#include <atomic>

namespace paceline {

struct ServiceSettings {
    std::string host = "localhost";
    int port = 0;
    /// How many connections of the AutoLRS protocol form one job. The Python package says so itself.
    int ranks = 1;
    double minRate = 0;
    double maxRate = 0;
    /// On loopback, whether other users of this machine may connect too.
    bool servesAnyUser = false;
    Path home;
};

/// Searches the learning rates of outside scripts, each job as a run of the history, until `interrupted` is set or
/// the window asks it to end. Any thread may call `tell` with news. Throws InputError if it cannot start.
void serveAutolrs(const ServiceSettings& settings, const std::atomic<bool>& interrupted,
                  const std::function<void(const Text&)>& tell);

} // namespace paceline
