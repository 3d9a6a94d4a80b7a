#pragma once

#include "base/events.h"
#include "base/files.h"
#include "base/stopwatch.h"
#include "updates/privacy/accountant.h"
#include "updates/privacy/privacy_terms.h"

namespace paceline {

/// The rounds that a run has paid for, and the noise of those to come. No rewind gives a round back. Nor does a crash:
/// a round is entered in a file before anything of it is stored.
class PrivacyBudget {
public:
    explicit PrivacyBudget(const PrivacyTerms& terms);

    /// Comes before the first round in each process. `done` rounds have been kept. Throws InputError for a branch that
    /// can afford no round.
    void open(const Path& runFolder, std::int64_t done, EventSink& events);
    /// Pays for a round at noise(). Throws if that cannot be written down.
    void spend();

    [[nodiscard]] const PrivacyTerms& terms() const { return terms_; }
    [[nodiscard]] bool isUsedUp() const { return terms_.epsilon && allowed_ == 0; }
    /// Of the next round, and of the last one.
    [[nodiscard]] double noise() const { return noise_; }
    [[nodiscard]] double lastNoise() const { return spent_.empty() ? noise_ : spent_.back().noise; }
    [[nodiscard]] std::int64_t paidRounds() const;
    [[nodiscard]] double epsilon() const { return epsilonOf(spent_, terms_.delta); }

    void persist(const Archive& archive);

private:
    [[nodiscard]] std::vector<double> termsAsNumbers() const;
    void plan(std::int64_t rounds);
    void write(std::int64_t inAdvance);

    PrivacyTerms terms_;
    double firstNoise_;
    Spending spent_;
    double noise_;
    /// The rounds that may still come within terms_.epsilon, and the terms that this was worked out for.
    std::int64_t allowed_;
    std::vector<double> plannedFor_;

    Path ledger_;
    /// The rounds that the file has beyond spent_.
    std::int64_t advance_ = 0;
    std::int64_t roundsHere_ = 0;
    Stopwatch clock_;
};

} // namespace paceline
