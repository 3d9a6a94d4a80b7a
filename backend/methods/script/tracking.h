#pragma once

#include "history/history.h"
#include "learning/job/job.h"

// The runs that scripts begin by themselves, with paceline.init.
namespace paceline::script {

/// Gives a job to the runner.
using RunJob = std::function<void(const RunClaim& claim, std::unique_ptr<Job> job)>;

/// Keeps the run of the script at the other end of a socket, until it ends.
void trackScript(History& history, int socket, const RunJob& run);

/// Whether it is what the package writes where there is no Paceline.
bool isTrackedFile(const Path& file);
/// Adds what is new in such a file. Throws InputError.
RunId importTrackedFile(History& history, const Path& file, const RunJob& run);

} // namespace paceline::script
