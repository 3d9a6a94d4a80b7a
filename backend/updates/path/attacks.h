#pragma once

#include "base/random.h"
#include "methods/federated/description/attack.h"
#include "updates/path/aggregation.h"

// What hostile clients do to their updates. Flipped labels are in their rows instead.
namespace paceline {

/// What a hostile client can do by itself, before its update is compressed.
void corrupt(Floats& change, const Attack& attack, Random random);

/// `inner`, behind hostile clients who see the honest updates before they send theirs (Baruch et al., 2019).
std::unique_ptr<Aggregation> withCollusion(std::unique_ptr<Aggregation> inner, const Attack& attack,
                                           std::vector<bool> isHostile);

/// So many deviations from the mean, the hostile clients still have enough honest ones beyond them for a majority.
double littleDeviations(std::size_t clients, std::size_t hostile);

} // namespace paceline
