#include "app/cli/rank_commands.h"

#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "engine/rank_work.h"
#include "placement/launcher.h"
#include "transport/mpi_ranks.h"

namespace paceline::cli {
namespace {

/// Set once this process has joined others.
Ranks* joinedRanks = nullptr;

int asRank(const std::function<int()>& lead) {
    Ranks& ranks = joinRanks();
    joinedRanks = &ranks;
    catchInterrupts(); // A launcher signals every rank, and the others must last until rank 0 has its checkpoint.
    int status = Done;
    try {
        if (ranks.rank() == 0) {
            status = lead();
        } else {
            followRankZero(ranks);
        }
    } catch (const std::exception& exception) {
        // Told here, as leaving may not return.
        tell(Text::plain("paceline: " + explain(exception).str()));
        status = isRefusal(exception) ? Refused : RunFailed;
    }
    leaveRanks();
    return status;
}

} // namespace

RunOutcome train(History& history, const RunClaim& claim, PreparedRun prepared, const std::atomic<bool>& interrupted,
                 RankLauncher launcher) {
    if (isOneOfRanks() || history.run(claim.id).ranks.count == 1) {
        return executeRun(history, claim, ownRanks(), std::move(prepared), interrupted);
    }
    bool refused = false;
    try {
        requireSuitsRanks(history.run(claim.id).experiment());
        refused = superviseRanks(history, claim, launcher, interrupted);
    } catch (const Error& error) {
        history.setStatus(claim.id, Status::Failed, error.text());
    }
    const RunRecord run = history.run(claim.id);
    return {run.status, run.failure, refused};
}

int workAsRank(RunId id) {
    return asRank([id] {
        History history;
        // The process that started the ranks holds the claim for them.
        if (executeRun(history, {id, FileLock::inherit(-1)}, ownRanks(), {}, catchInterrupts()).refused) {
            tell(Text::plain(refusalMark));
        }
        return Done;
    });
}

int underOwnLauncher(const RunArguments& arguments, const std::function<int()>& command) {
    if (arguments.where.ranks == "1" || ranksOfOwnLauncher() == 1) {
        return command();
    }
    return asRank([&] {
        const PlacementChoice placement = arguments.where.parse();
        if (arguments.detach || arguments.wholeStudy || !placement.isDirect() || !placement.ranks.hosts.empty()) {
            throw InputError(Text::tr("Under your own mpiexec or srun, a run stays in the foreground on those ranks."));
        }
        if (!arguments.where.ranks.empty() && placement.ranks.count != ownRanks().size()) {
            throw InputError(Text::tr("--ranks is %1, but the launcher has started %2.")
                                 .arg(placement.ranks.count)
                                 .arg(ownRanks().size()));
        }
        return command();
    });
}

Ranks& ownRanks() {
    static Ranks alone;
    return joinedRanks != nullptr ? *joinedRanks : alone;
}

bool isOneOfRanks() {
    return ownRanks().size() > 1;
}

} // namespace paceline::cli
