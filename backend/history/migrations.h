#pragma once

#include "history/database.h"

namespace paceline {

/// Brings a new or older history to the current schema. Throws InputError, with the file untouched, if it is
/// from a newer version or is not a history at all.
void migrate(const Database& database);

} // namespace paceline
