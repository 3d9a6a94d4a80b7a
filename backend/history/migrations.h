#pragma once

#include "history/database.h"

namespace paceline {

/// Brings a new or an older history to the present schema; one that is only looked at, in memory.
/// Throws InputError, and leaves it untouched, if the file is newer or is no history.
void migrate(Database& database);

} // namespace paceline
