#pragma once

#include "history/history.h"

// What a run needs that a script has begun by itself.
namespace paceline {

/// The newest run, outside the bin, with these texts as its settings; an empty one means that it is not set. 0 for
/// none, or if the first is empty.
RunId findRunBySettings(const History& history, const std::vector<std::pair<std::string_view, std::string>>& settings);
/// In seconds since 1970.
void setCreated(History& history, RunId id, double seconds);

} // namespace paceline
