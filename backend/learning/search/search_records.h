#pragma once

#include "base/events.h"
#include "learning/search/rate_search.h"

namespace paceline {

/// Sends the records and log lines that the search's next order calls for, from which the window draws it.
/// `at` is where the last step ended, and `start` the kept steps that came before the search.
void recordOrder(const RateSearch& search, const Position& at, EventSink& events, std::int64_t start = 0);

/// As in "stage 3, trial 2 of 3".
Text describeActivity(const RateSearch& search);

} // namespace paceline
