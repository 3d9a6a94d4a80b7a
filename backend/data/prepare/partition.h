#pragma once

#include "data/prepare/dataset.h"

#include <optional>

namespace paceline {

struct Deal {
    std::size_t hands;
    /// Of the Dirichlet distribution that skews the labels. Without it, the hands are alike.
    std::optional<double> alpha;
    /// A skewed hand with fewer rows is topped up.
    std::size_t fewestRows;
    std::uint64_t seed;
};

/// Every row goes to exactly one hand, and no hand is empty. There must be no more hands than rows.
std::vector<Split> partition(const Split& rows, const Deal& deal);

/// Deals the rows to clients as [federated] says. Throws InputError if there are more clients than rows.
std::vector<Split> partition(const Split& rows, const Experiment& experiment);

/// How many of the rows each class has.
std::vector<std::int64_t> labelCounts(const Split& rows);

} // namespace paceline
