#pragma once

#include "base/files.h"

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

/// Whether Paceline keeps something of its own under that name in a home folder.
bool isNameInHome(const Path& name);
/// Whether `name` says only which machine uses the folder, or holds room, so that a copy must not have it.
bool isBoundToDisk(const Path& name);

/// Sets room aside in a machine's folder, if there is any, so that runs can still be deleted once the disk is full.
void holdReserve(const Path& folder);
/// False if there was none.
bool releaseReserve(const Path& folder);

} // namespace paceline
