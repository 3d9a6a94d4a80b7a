#include "ui/charts/curve.h"

#include <cmath>
#include <utility>

namespace paceline {

void Extremes::include(std::size_t index, double value) {
    if (!std::isfinite(value)) {
        nonFinite = {index, value};
        return;
    }
    if (!lowest || value < lowest.value) {
        lowest = {index, value};
    }
    if (value > 0 && (!lowestPositive || value < lowestPositive.value)) {
        lowestPositive = {index, value};
    }
    if (!highest || value > highest.value) {
        highest = {index, value};
    }
}

void Extremes::include(const Extremes& other) {
    for (const Entry& entry : {other.lowest, other.lowestPositive, other.highest, other.nonFinite}) {
        if (entry) {
            include(entry.index, entry.value);
        }
    }
}

Extremes Samples::scan(std::size_t from, std::size_t to) const {
    Extremes result;
    // Most values change nothing, which two comparisons tell. NaN fails both.
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    values_.visitBlock(from, to, [&](std::size_t index, double value) {
        if (const bool isWithin = value >= low && value <= high; !isWithin) {
            result.include(index, value);
            low = result.lowestPositive ? result.lowestPositive.value : low;
            high = result.highest ? result.highest.value : high;
        }
    });
    return result;
}

Extremes Samples::extremes(std::size_t from, std::size_t to) const {
    Extremes result;
    while (from < to) {
        const std::size_t block = from / PackedColumn::blockSize;
        const std::size_t end = std::min(to, (block + 1) * PackedColumn::blockSize);
        result.include(end - from == PackedColumn::blockSize ? summaries_[block] : scan(from, end));
        from = end;
    }
    return result;
}

void Curve::append(const Point& point) {
    auto& [steps, totalSteps, seconds, bytes] = x_;
    steps.append(static_cast<double>(point.at.step));
    totalSteps.append(static_cast<double>(point.at.totalSteps));
    seconds.append(point.at.seconds);
    bytes.append(static_cast<double>(point.at.bytes));
    values_.append(point.value);
}

void Curve::append(double x, double value) {
    for (PackedColumn& column : x_) {
        column.append(x);
    }
    values_.append(value);
    hasOwnX_ = true;
}

const PackedColumn& Curve::simulatedSeconds() const {
    if (hasOwnX_) {
        return x_.front();
    }
    const CurvePointer clock = clock_.lock();
    const std::size_t ticks = clock ? clock->size() : 0;
    if (std::exchange(clockSize_, ticks) != ticks) {
        simulated_ = PackedColumn();
    }
    const PackedColumn& computed = x_.at(static_cast<std::size_t>(XAxis::TotalSteps));
    const PackedColumn* ticked = clock ? &clock->x_.at(static_cast<std::size_t>(XAxis::TotalSteps)) : nullptr;
    for (std::size_t index = simulated_.size(); index < size(); ++index) {
        const std::size_t passed = ticked != nullptr ? ticked->lowerBound(computed[index] + 1, 0, ticks) : 0;
        simulated_.append(passed > 0 ? clock->values()[passed - 1] : 0);
    }
    return simulated_;
}

Position Curve::positionAt(std::size_t index) const {
    const auto whole = [&](XAxis measure) { return static_cast<std::int64_t>(x(measure)[index]); };
    return {whole(XAxis::Step), whole(XAxis::TotalSteps), x(XAxis::Seconds)[index], whole(XAxis::Bytes)};
}

const Samples& Curve::smoothed(double weight) const {
    if (weight == 0) {
        return values_;
    }
    if (weight != smoothing_.weight) {
        smoothing_ = {.weight = weight};
    }
    for (std::size_t index = smoothing_.values.size(); index < size(); ++index) {
        double value = values_[index];
        if (std::isfinite(value)) {
            smoothing_.sum = weight * smoothing_.sum + (1 - weight) * value;
            smoothing_.mass = weight * smoothing_.mass + (1 - weight);
            value = smoothing_.sum / smoothing_.mass;
        }
        smoothing_.values.append(value);
    }
    return smoothing_.values;
}

} // namespace paceline
