#pragma once

#include "base/files.h"

#include <string>
#include <vector>

namespace paceline {

/// A new folder in `parent`, named `prefix` and six random characters, that only this user can open. Throws Error.
Path makeUniqueFolder(const Path& parent, const std::string& prefix);
/// A folder with a short path that only this user can open, and that outlasts a login. Throws Error.
Path privateFolder();
/// The files that a shell's wildcards would match.
std::vector<Path> filesMatching(const Path& pattern);
bool isOnNetworkDisk(const Path& folder);

} // namespace paceline
