#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace paceline {

/// A model's logits for some rows, with their true labels. A row with a NaN logit counts as wrong.
struct Predictions {
    int classes = 0;
    std::vector<float> logits;
    std::vector<std::int32_t> labels;

    [[nodiscard]] std::size_t rows() const { return labels.size(); }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return std::span(logits).subspan(index * classes, classes);
    }
    /// The class with the highest logit, or −1 if one is NaN.
    [[nodiscard]] int predicted(std::size_t index) const;
    /// The softmax of the row's logits.
    [[nodiscard]] std::vector<double> probabilities(std::size_t index) const;

    /// Mean cross-entropy.
    [[nodiscard]] double loss() const;
    [[nodiscard]] double accuracy() const;
    /// The mean recall of the classes that occur.
    [[nodiscard]] double balancedAccuracy() const;
    /// The area under the ROC curve of each class that occurs against the rest, averaged.
    [[nodiscard]] double auc() const;
    /// One of the above by name: accuracy, balanced_accuracy or auc.
    [[nodiscard]] double metric(std::string_view name) const;
};

} // namespace paceline
