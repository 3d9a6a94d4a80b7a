#pragma once

#include "base/text.h"
#include "learning/models/predictions.h"

namespace paceline {

struct Scaling;
struct Source;
class Experiment;

/// A model's outputs for new rows.
struct PredictedRows {
    Predictions predictions;
    /// In a regression, the predictions in the units of the labels.
    std::vector<double> numbers;
    /// Empty in a regression.
    std::vector<std::string> classNames;
    /// The file of each row, where each has its own.
    std::vector<std::string> rowNames;
    std::vector<Text> notes;

    /// A table's first rows, as text, and which of its columns is the label.
    std::vector<std::string> header;
    std::vector<std::vector<std::string>> sample;
    std::string labelColumn;

    /// Each row's own label: spelt as the model's class, if it is one; a plain number in a regression; or empty.
    /// There are none if no row has one, or they were not asked for.
    std::vector<std::string> labels;
    /// Of the rows with a label: their number as `rows`, the scores, and the baseline of those same rows.
    std::vector<std::pair<std::string, double>> scores;

    /// Empty where the model gives no numbers.
    [[nodiscard]] std::string predictedClass(std::size_t row) const;
    /// Sets `numbers` from the standardised outputs of a regression.
    void restoreUnits(const Scaling& scaling);
    /// Sets `labels` and `scores` by the source's truths.
    void compareWith(const Source& source, const Experiment& experiment);
};

} // namespace paceline
