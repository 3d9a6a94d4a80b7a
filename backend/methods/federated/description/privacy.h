#pragma once

#include "experiment/experiment.h"
#include "experiment/schema.h"
#include "updates/privacy/privacy_terms.h"

namespace paceline {

namespace keys::privacy {
constexpr RealKey epsilon{"privacy.epsilon"};
constexpr RealKey noise{"privacy.noise"};
constexpr RealKey delta{"privacy.delta"};
constexpr RealKey clip{"privacy.clip"};
constexpr FlagKey seeded{"privacy.seeded"};
} // namespace keys::privacy

bool isPrivate(const Experiment& experiment);
/// Needs the number of clients.
PrivacyTerms privacyTerms(const Experiment& experiment);

Section privacySection();
/// How privacy changes the other tables.
Overrides privacyOverrides();

} // namespace paceline
