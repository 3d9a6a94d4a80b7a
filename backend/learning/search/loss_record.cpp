#include "learning/search/loss_record.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// The median of this many is within a tenth of their noise.
constexpr std::int64_t mostLosses = 200;
constexpr std::size_t openingLosses = 16;
constexpr std::int64_t fewestForNoise = 8;

double lowerMedian(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? HUGE_VAL : values[(values.size() - 1) / 2];
}

} // namespace

void LossRecord::add(double loss) {
    const bool isFinite = std::isfinite(loss);
    nonFiniteInRow_ = isFinite ? 0 : nonFiniteInRow_ + 1;
    if (isFinite && opening_.size() < openingLosses) {
        opening_.push_back(loss);
    }
    if (std::ssize(losses_) == mostLosses) {
        losses_.erase(losses_.begin());
    }
    losses_.push_back(isFinite ? loss : HUGE_VAL);
}

void LossRecord::clear() {
    losses_.clear();
    nonFiniteInRow_ = 0;
}

std::vector<double> LossRecord::last(std::int64_t count) const {
    return {losses_.end() - std::min(count, std::ssize(losses_)), losses_.end()};
}

double LossRecord::first() const {
    return opening_.empty() ? std::nan("") : opening_.front();
}

double LossRecord::opening() const {
    return lowerMedian(opening_);
}

double LossRecord::level(std::int64_t count) const {
    return lowerMedian(last(count));
}

double LossRecord::lowest(std::int64_t count) const {
    const std::vector<double> values = last(count);
    return values.empty() ? -HUGE_VAL : std::ranges::min(values);
}

double LossRecord::peak(std::int64_t count) const {
    std::vector<double> values = last(count);
    std::ranges::sort(values, std::greater());
    return values.size() < 2 ? -HUGE_VAL : values[1];
}

double LossRecord::noise(std::int64_t count) const {
    // A few more, where a trial is too short to have a noise of its own.
    std::vector<double> values = last(std::max(count, fewestForNoise));
    std::erase(values, HUGE_VAL);
    std::vector<double> changes;
    for (std::size_t i = 1; i < values.size(); ++i) {
        changes.push_back(std::abs(values[i] - values[i - 1]));
    }
    return changes.empty() ? 0 : lowerMedian(std::move(changes));
}

bool LossRecord::knowsNoise() const {
    return std::ssize(losses_) >= fewestForNoise;
}

void LossRecord::persist(const Archive& archive) {
    archive.field("losses", losses_);
    archive.field("opening", opening_);
    archive.field("non_finite_in_row", nonFiniteInRow_);
}

} // namespace paceline
