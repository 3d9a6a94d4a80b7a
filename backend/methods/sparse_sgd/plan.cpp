#include "methods/sparse_sgd/plan.h"

#include <algorithm>
#include <cmath>

namespace paceline::sparse {
namespace {

/// A factor of zero could not be divided by. This one differs from it by less than a float can tell.
constexpr double smallestFactor = 1e-9;
/// Far past divergence, but finite as a float: infinity times the zeros that pad a LazyMemory would not be zero.
constexpr double largestShrink = 1e30;
/// The weights are out by at most about this share while their L2 term waits.
constexpr double largestPenalty = 0.02;

} // namespace

void Plan::fill(const Settings& settings, std::int64_t first, std::int64_t end, bool defersPenalty) {
    const bool scaled = settings.compression.kind == Compression::Kind::None;
    steps.resize(end - first);
    finalScale = 1;
    penalty = 0;
    std::size_t count = 0;
    for (double shrunk = 0; count < steps.size() && shrunk < 1 && penalty < largestPenalty; ++count) {
        const double rate = settings.rateAt(first + static_cast<std::int64_t>(count));
        const double shrink = defersPenalty ? 0 : std::min(largestShrink, rate * settings.l2);
        penalty += defersPenalty ? rate * settings.l2 : 0;
        Step& step = steps[count];
        step.rate = static_cast<float>(rate);
        step.shrink = static_cast<float>(shrink);
        step.scaleBefore = static_cast<float>(finalScale);
        if (scaled) {
            finalScale *= std::abs(1 - shrink) < smallestFactor ? smallestFactor : 1 - shrink;
        }
        step.scaleAfter = static_cast<float>(finalScale);
        shrunk += shrink;
    }
    steps.resize(count);

    estimateShare = 1;
    startShare = 0;
    while (settings.averages() && count > 0) {
        Step& step = steps[--count];
        const double averaging = settings.averagingAt(first + static_cast<std::int64_t>(count));
        const double share = estimateShare * averaging * step.scaleAfter;
        startShare += share;
        estimateShare *= 1 - averaging;
        step.share = static_cast<float>(share);
        step.tail = static_cast<float>(startShare);
    }
}

} // namespace paceline::sparse
