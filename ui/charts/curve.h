#pragma once

#include "base/events.h"
#include "ui/charts/packed_column.h"

#include <array>
#include <limits>
#include <memory>
#include <optional>

namespace paceline {

enum class XAxis { Step, TotalSteps, Seconds, Bytes, SimulatedSeconds };

/// What stands out among some values.
struct Extremes {
    static constexpr std::size_t missing = std::numeric_limits<std::size_t>::max();

    struct Entry {
        std::size_t index = missing;
        double value = 0;

        explicit operator bool() const { return index != missing; }
    };

    Entry lowest;
    Entry lowestPositive;
    Entry highest;
    Entry nonFinite;

    void include(std::size_t index, double value);
    void include(const Extremes& other);
};

/// Values with a summary of each block, so that the extremes of a long stretch are found without reading it.
class Samples {
public:
    explicit Samples(PackedColumn::Precision precision = PackedColumn::Precision::Exact) : values_(precision) {}

    void append(double value) {
        values_.append(value);
        if (const std::size_t end = size(); end % PackedColumn::blockSize == 0) {
            summaries_.push_back(scan(end - PackedColumn::blockSize, end));
        }
    }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] double operator[](std::size_t index) const { return values_[index]; }
    /// Of the indices [from, to).
    [[nodiscard]] Extremes extremes(std::size_t from, std::size_t to) const;

private:
    [[nodiscard]] Extremes scan(std::size_t from, std::size_t to) const;

    PackedColumn values_;
    std::vector<Extremes> summaries_;
};

/// The points of one line or set of dots. It only grows, and charts share it.
class Curve {
public:
    void append(const Point& point);
    /// For a chart with an x axis of its own. `x` then stands for every XAxis.
    void append(double x, double value);
    /// `clock` has its run's simulated seconds, which a point's position lacks. It may still grow.
    void setClock(std::weak_ptr<const Curve> clock) { clock_ = std::move(clock); }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] const PackedColumn& x(XAxis axis) const {
        return axis == XAxis::SimulatedSeconds ? simulatedSeconds() : x_.at(static_cast<std::size_t>(axis));
    }
    [[nodiscard]] Position positionAt(std::size_t index) const;
    [[nodiscard]] const Samples& values() const { return values_; }
    /// The exponential mean with its start-up bias removed. Non-finite values pass through and leave it as it was.
    [[nodiscard]] const Samples& smoothed(double weight) const;

private:
    struct Smoothing {
        double weight = 0;
        double sum = 0;
        double mass = 0;
        Samples values{PackedColumn::Precision::Float};
    };

    [[nodiscard]] const PackedColumn& simulatedSeconds() const;

    std::array<PackedColumn, 4> x_{PackedColumn(), PackedColumn(), PackedColumn(PackedColumn::Precision::FloatOffsets),
                                   PackedColumn()};
    Samples values_;
    mutable Smoothing smoothing_;
    bool hasOwnX_ = false;
    std::weak_ptr<const Curve> clock_;
    /// As worked out when the clock had so many points.
    mutable PackedColumn simulated_;
    mutable std::size_t clockSize_ = 0;
};

using CurvePointer = std::shared_ptr<const Curve>;

} // namespace paceline
