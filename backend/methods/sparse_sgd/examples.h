#pragma once

#include "data/prepare/dataset.h"

namespace paceline::sparse {

/// One row with its label. It points into an Examples.
struct Example {
    const float* values = nullptr;
    /// Null for a dense row.
    const std::uint32_t* columns = nullptr;
    std::uint32_t size = 0;
    /// 1 or -1.
    float sign = 0;
};

/// The mean image of the rows; empty unless they are pixels.
std::vector<float> meanImage(const Split& split);

/// The rows of a split as logistic regression reads them. Numbers stay as they are, and where they are.
/// Pixels are copied, less `pixelMean`, and each row is scaled to unit length.
class Examples {
public:
    explicit Examples(const Split& split, std::span<const float> pixelMean = {});
    /// A copy with each feature times its scale.
    [[nodiscard]] Examples scaledBy(std::span<const float> scales) const;

    [[nodiscard]] const std::vector<Example>& rows() const { return rows_; }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] std::size_t features() const { return features_; }
    [[nodiscard]] bool isSparse() const { return isSparse_; }
    /// The cells of all rows, not counting those that sparse rows leave out.
    [[nodiscard]] std::size_t cells() const { return cells_; }

private:
    std::shared_ptr<const Table> table_;
    std::shared_ptr<const std::vector<float>> scaledValues_;
    std::vector<Example> rows_;
    std::size_t features_ = 0;
    std::size_t cells_ = 0;
    bool isSparse_ = false;
};

} // namespace paceline::sparse
