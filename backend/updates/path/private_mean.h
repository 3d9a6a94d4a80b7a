#pragma once

#include "updates/path/aggregation.h"
#include "updates/privacy/privacy_budget.h"
#include "updates/privacy/private_draws.h"

namespace paceline {

/// The mean of McMahan et al. (2018): clipped updates and noise, over the expected number of clients. The server clips
/// what it has decoded, so neither compression nor a hostile client gets past the bound. Buffers are left out.
class PrivateMean final : public Aggregation {
public:
    /// Each round is paid for from `budget`, which must outlive it. `seed` counts only if its terms say so.
    PrivateMean(PrivacyBudget& budget, double clip, std::size_t clients, std::size_t parameters, std::uint64_t seed);

    /// The clients of the next round.
    [[nodiscard]] std::vector<int> draw() const;
    void add(Update update) override;
    /// Has noise even if no update came.
    std::optional<Aggregate> finish(std::int64_t round) override;

private:
    [[nodiscard]] PrivateDraws drawsFor(std::string_view purpose) const;

    PrivacyBudget& budget_;
    double clip_;
    std::size_t clients_;
    std::uint64_t seed_;
    std::vector<double> sum_;
};

} // namespace paceline
