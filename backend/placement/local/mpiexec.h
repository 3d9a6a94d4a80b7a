#pragma once

#include "history/history.h"

#include <atomic>

namespace paceline {

/// How many ranks the user's own mpiexec or srun has started, this process among them; 1 if there is none.
/// Throws InputError for a launcher that MPICH cannot talk to.
int ranksOfOwnLauncher();

/// What rank 0 prints if it has refused the input.
constexpr const char* refusalMark = "paceline-refused";

enum class RankLauncher { Mpiexec, Srun };

/// Starts `paceline rank` on the run's ranks, with rank 0 on this machine, and returns once the run has ended.
/// If the ranks end first, it fails the run with the name of the one that was lost. True if the input was refused.
bool superviseRanks(History& history, const RunClaim& claim, RankLauncher launcher,
                    const std::atomic<bool>& interrupted);

} // namespace paceline
