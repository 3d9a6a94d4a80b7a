#pragma once

#include "history/history.h"

namespace paceline::script {

/// A run's `code` records as one, the later over the earlier.
Json storedCode(const History& history, RunId id);
/// Whether two of them tell of the same script, commit and changes.
bool isSameCode(const Json& one, const Json& other);

} // namespace paceline::script
