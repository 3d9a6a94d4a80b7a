#include "updates/path/private_mean.h"

#include "base/vectorised.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

PACELINE_VECTORISED void addClipped(std::span<double> sum, const Floats& change, double clip) {
    const double length = std::sqrt(denseDot<double>(change.data(), change.data(), change.size()));
    const double factor = clip / std::max(length, clip);
    for (std::size_t i = 0; i < sum.size(); ++i) {
        sum[i] += factor * change[i];
    }
}

} // namespace

PrivateMean::PrivateMean(PrivacyBudget& budget, double clip, std::size_t clients, std::size_t parameters,
                         std::uint64_t seed)
    : budget_(budget), clip_(clip), clients_(clients), seed_(seed), sum_(parameters) {}

PrivateDraws PrivateMean::drawsFor(std::string_view purpose) const {
    // Not by the round's number: the difference of two trials with the same noise would have none.
    return budget_.terms().isSeeded ? PrivateDraws(Random(seed_, purpose, 0, budget_.paidRounds())) : PrivateDraws();
}

std::vector<int> PrivateMean::draw() const {
    return drawsFor("private sampling").sample(clients_, budget_.terms().chance);
}

void PrivateMean::add(Update update) {
    addClipped(sum_, update.change, clip_);
}

std::optional<Aggregate> PrivateMean::finish(std::int64_t /*round*/) {
    drawsFor("private noise").addNoise(sum_, budget_.noise() * clip_);
    budget_.spend();
    const double expected = budget_.terms().chance * static_cast<double>(clients_);
    Aggregate mean{.change = Floats(sum_.size())};
    std::ranges::transform(sum_, mean.change.begin(), [expected](double sum) { return sum / expected; });
    std::ranges::fill(sum_, 0);
    return mean;
}

} // namespace paceline
