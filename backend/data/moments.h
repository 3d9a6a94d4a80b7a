#pragma once

#include "base/json.h"
#include "data/scaling.h"

namespace paceline {

/// Names the width of the rows as the cause of a Demand.
Text widthOfRows(const Shape& shape);

/// The mean and spread of each channel, and of a regression's targets. Those of separate rows can be joined.
class Moments {
public:
    /// `rows` must not be empty.
    static Moments of(const Split& rows);
    void add(const Moments& other);
    /// For tables like `example`.
    [[nodiscard]] Scaling scaling(const Table& example) const;

    [[nodiscard]] Json toJson() const;
    static Moments fromJson(const Json& json);

private:
    double rows_ = 0;
    /// By channel, and last the targets'.
    std::vector<double> means_;
    std::vector<double> variances_;
};

} // namespace paceline
