#pragma once

#include "data/table/table.h"

#include "base/json.h"
#include "base/text.h"
#include <vector>

namespace paceline {

/// Standardises each channel of an image, or each plain feature: (x − mean) · factor.
struct Scaling {
    std::vector<float> mean;
    /// 1 / deviation, or 1 for a channel that never varies.
    std::vector<float> factor;
    /// In a regression, the model predicts (target − targetMean) / targetDeviation.
    double targetMean = 0;
    double targetDeviation = 1;
    /// The table's, on their way into the weights' file. May be null.
    std::shared_ptr<const std::string> splitRecords;

    static Scaling fit(const Split& trainingRows);
    /// Leaves the numbers as they are.
    static Scaling identity(std::size_t channels);

    /// `cells` holds whole pixels.
    void apply(std::span<float> cells) const;
};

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
