#pragma once

#include "history/stored_event.h"

// Checks of what a host or an imported file brings, before it enters the history.
namespace paceline {

/// Discarded unless `text` is JSON of a modest depth, which no later recursion can overflow on.
Json parseForeignJson(std::string_view text);

/// The part of `event` that would break the history's readers; null if it is sound.
const char* flawOf(const StoredEvent& event);

} // namespace paceline
