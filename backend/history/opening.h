#pragma once

#include "history/database.h"

// Opening a history's file, and bringing its schema up to date. A newer or a foreign file is an InputError.
namespace paceline {

/// This machine's, which is made if need be. On a disk that is full or read-only it is only looked at.
Database openHistoryOf(const Path& home);
/// The one in `folder`, which stays as it is; see Database::toLookAt().
Database lookAtHistory(const Path& folder, const Unwritable& refusal);

} // namespace paceline
