#include "updates/privacy/privacy_terms.h"

#include "base/error.h"
#include "updates/privacy/accountant.h"

namespace paceline {

std::int64_t PrivacyTerms::roundsToPay(std::int64_t done) const {
    const std::int64_t left = rounds - done;
    // A search usually computes 5 to 9% more, and a short one a few trials of a round each.
    return hasTrials ? left + left / 10 + 6 : left;
}

double PrivacyTerms::firstNoise() const {
    const std::optional<double> found = epsilon ? noiseFor(*epsilon, delta, chance, roundsToPay()) : noise;
    if (!found) {
        throw InputError(Text::tr("No noise keeps so many rounds within privacy.epsilon. Raise it, or privacy.delta."));
    }
    return *found;
}

} // namespace paceline
