#pragma once

#include "experiment/experiment.h"
#include "service/messages.h"
#include "service/service.h"

// An outside training job, from when all its ranks have connected until its run has ended.
namespace paceline::service {

using Reporter = std::function<void(const Text&)>;

/// The connections of one job, the leader's first.
struct Callers {
    std::vector<Connection> ranks;
    /// Only from the Python package.
    std::optional<Greeting> greeting;
    /// Why it cannot run.
    Text fault;
};

/// What a script's own settings are laid over. Throws InputError if the rates are refused.
Experiment baseExperiment(const ServiceSettings& settings);

/// Makes the job a run of the history in `home`, and talks to the script until either ends or `interrupted` is set.
void serveRun(Callers& job, const Experiment& base, const Path& home, const std::atomic<bool>& interrupted,
              const Reporter& tell);

/// Tells the user why the job ends, and the script too if its protocol allows.
void sayFarewell(Callers& job, const Text& reason, const Reporter& tell);

} // namespace paceline::service
