#pragma once

#include "data/prepare/dataset.h"

namespace paceline {

/// Deals the rows to clients as [federated] says. Every row goes to exactly one client, and no client is empty.
/// Throws InputError if there are more clients than rows.
std::vector<Split> partition(const Split& rows, const Experiment& experiment);

/// How many of the rows each class has.
std::vector<std::int64_t> labelCounts(const Split& rows);

} // namespace paceline
