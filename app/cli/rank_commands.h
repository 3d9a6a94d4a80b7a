#pragma once

#include "app/cli/commands.h"
#include "engine/runner.h"
#include "placement/local/mpiexec.h"

namespace paceline::cli {

/// Trains a claimed run here: in this process, or on the ranks that its row names.
RunOutcome train(History& history, const RunClaim& claim, PreparedRun prepared, const std::atomic<bool>& interrupted,
                 RankLauncher launcher = RankLauncher::Mpiexec);

/// One of the ranks that train() has started.
int workAsRank(RunId id);

/// Runs `command` as rank 0 if the user's own mpiexec or srun has started several of this process, and else as it is.
int underOwnLauncher(const RunArguments& arguments, const std::function<int()>& command);
/// Whether underOwnLauncher() has found one.
bool isOneOfRanks();
/// The processes of this one's run: itself, unless a launcher has started it among others.
Ranks& ownRanks();

} // namespace paceline::cli
