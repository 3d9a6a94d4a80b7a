#pragma once

#include "history/history.h"

// Deleting for ever. A run goes out of sight in one step; its files and events follow, and what is cut short there is
// taken up again later. All of it works on a full disk.
namespace paceline {

/// Erases runs that are not live, in the bin or not. Throws InputError, and then changes nothing.
void deleteForEver(History& history, const std::vector<RunId>& ids);
/// Erases those of the runs that are in the bin.
void purgeRuns(History& history, const std::vector<RunId>& ids);
/// Erases what has been in the bin for `daysInBin`.
void purgeExpiredRuns(History& history);

/// Erases what a deletion or an import has left when it was killed.
void finishErasures(History& history);

std::int64_t countErasures(const History& history);
/// The runs of `history` that have been deleted for ever in `other`, on another machine with the same home folder.
std::vector<RunId> runsErasedIn(const History& other, const History& history);
/// Erases from `other` what has been deleted for ever in `history`, as a compute node may never look for itself.
/// While that machine has its history open, only the runs' files go.
void eraseOnOtherMachine(const History& history, const History& other);

/// While it lives, no other import runs, and runs that are hidden as purged are not taken for leftovers.
class ImportTurn {
public:
    /// Calls `whileWaiting` until the turn has come. An exception from it gives up.
    ImportTurn(History& history, const std::function<void()>& whileWaiting);

    /// Keeps a run out of sight while it arrives. Unless it is shown, it is erased, if need be by a later process.
    void hide(RunId id);
    void show(RunId id, const std::string& uuid);
    /// Erases the runs that are still hidden.
    void giveUp();

private:
    History& history_;
    FileLock lock_;
};

} // namespace paceline
