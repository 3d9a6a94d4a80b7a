#pragma once

#include "methods/federated/description/defence.h"
#include "updates/path/aggregation.h"

namespace paceline {

/// A rule that a minority of hostile clients cannot carry away. All clients count alike, as a weight is their own
/// claim. Buffers are each coordinate's median.
std::unique_ptr<Aggregation> makeRobustAggregation(const Defence& defence);

} // namespace paceline
