#pragma once

#include "data/table/table.h"

namespace paceline {

/// With more clients than this, the server takes FENS's steps for them, on the proxy rows that they have sent it.
constexpr std::size_t mostSeparateFensClients = 32;

/// Joins the rows of clients into bundles of at most one batch. `counts` are those of each client's rows, which lie in
/// `pooled` in that order.
///
/// A round of FENS is the mean, by size, of one gradient step at each client, so a bundle can take one step for all its
/// clients. The aggregator has about K² weights, and a round then costs K² times the rows in place of K³.
std::vector<Split> bundleClients(const Split& pooled, const std::vector<std::size_t>& counts, std::size_t batchSize);

} // namespace paceline
