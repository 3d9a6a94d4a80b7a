#pragma once

#include "base/platform.h"

#include <functional>
#include <vector>

// Where a history may live. SQLite cannot share one between machines, so in a home folder on a network disk each
// machine has its own; see docs/formats.md.
namespace paceline {

constexpr const char* historyFileName = "history.sqlite";

/// The folder in `home` that has this machine's history, runs, queue and services. It need not exist yet.
/// The first call for a home also closes what Paceline keeps there to other users.
Path machineFolder(const Path& home);
/// The folders in `home` that hold another machine's history.
std::vector<Path> otherMachineFolders(const Path& home);

/// Lets another machine's history be changed while that machine has it closed: `change` gets a new folder, and leaves
/// a changed copy there, which then replaces the file. It does not if the machine opens its history meanwhile.
void replaceIdleHistory(const Path& folder, const std::function<void(const Path&)>& change);
/// A machine's own side of that, before it opens the history in `folder`.
void keepFromOtherMachines(const Path& home, const Path& folder);

/// Calls `whileWaiting` until the lock is free. An exception from it gives up.
FileLock awaitLock(const Path& file, const std::function<void()>& whileWaiting = [] {});

/// Whether Paceline keeps something of its own under that name in a home folder.
bool isNameInHome(const Path& name);
/// Whether `name` says only which machine uses the folder, or holds room, so that a copy must not have it.
bool isBoundToDisk(const Path& name);

/// Sets room aside in a machine's folder, if there is any, so that runs can still be deleted once the disk is full.
void holdReserve(const Path& folder);
void releaseReserve(const Path& folder);

} // namespace paceline
