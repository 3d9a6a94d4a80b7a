#pragma once

#include "base/snapshot.h"

namespace paceline {

/// The latest training losses. Its measures are medians, so that a skipped batch or a spike moves none of them.
class LossRecord {
public:
    void add(double loss);
    /// After a rewind. The first losses stay.
    void clear();

    /// The first that was finite, or NaN; and the median of the first few.
    [[nodiscard]] double first() const;
    [[nodiscard]] double opening() const;
    [[nodiscard]] std::int64_t nonFiniteInRow() const { return nonFiniteInRow_; }
    /// Of the last `count` losses: their median; the lowest; the second highest; and the median change from one to the
    /// next, which is the unit in which a change of the loss counts as small or large.
    [[nodiscard]] double level(std::int64_t count) const;
    [[nodiscard]] double lowest(std::int64_t count) const;
    [[nodiscard]] double peak(std::int64_t count) const;
    [[nodiscard]] double noise(std::int64_t count) const;
    /// Whether there are enough losses for their noise not to be tiny by chance.
    [[nodiscard]] bool knowsNoise() const;
    void persist(const Archive& archive);

private:
    [[nodiscard]] std::vector<double> last(std::int64_t count) const;

    /// Infinity stands for any that is not finite.
    std::vector<double> losses_;
    std::vector<double> opening_;
    std::int64_t nonFiniteInRow_ = 0;
};

} // namespace paceline
