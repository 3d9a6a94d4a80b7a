#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace paceline {

/// How a model did on a batch that it trained on.
struct BatchScore {
    /// The mean.
    double loss = 0;
    std::int64_t rows = 0;
    /// The rows that it got right; a row of text may be so in part. NaN in a regression.
    double right = 0;
};

/// A model's logits for some rows, with their true labels. A row with a NaN logit counts as wrong.
struct Predictions {
    int classes = 0;
    std::vector<float> logits;
    std::vector<std::int32_t> labels;
    /// In a regression, the one logit of a row is the prediction of this. Both are in units of `targetDeviation`.
    std::vector<float> targets;
    double targetDeviation = 1;

    struct Totals {
        double loss = 0;
        double right = 0;
        double count = 0;
    };
    /// A row of text keeps the logits of its last character, but loss() and accuracy() are those of every character.
    std::optional<Totals> everyCharacter;

    [[nodiscard]] bool isRegression() const { return !targets.empty(); }
    [[nodiscard]] std::size_t rows() const { return labels.size(); }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return std::span(logits).subspan(index * classes, classes);
    }
    /// The class with the highest logit, or −1 if one is NaN.
    [[nodiscard]] int predicted(std::size_t index) const;
    /// The softmax of the row's logits.
    [[nodiscard]] std::vector<double> probabilities(std::size_t index) const;

    /// Mean cross-entropy, or in a regression the mean squared error of the standardised target.
    [[nodiscard]] double loss() const;
    /// loss(), with its derivative by each logit. Not for text.
    double lossWithSlopes(std::span<float> slopes) const;
    /// NaN in a regression.
    [[nodiscard]] double accuracy() const;
    /// The mean recall of the classes that occur.
    [[nodiscard]] double balancedAccuracy() const;
    /// The area under the ROC curve of each class that occurs against the rest, averaged.
    [[nodiscard]] double auc() const;
    /// One of the above by name: accuracy, balanced_accuracy or auc.
    [[nodiscard]] double metric(std::string_view name) const;
    /// What a run reports, by name: loss, accuracy and `chosen`; or in a regression loss, rmse, mae and r2.
    /// The last one ranks models, and higher is better.
    [[nodiscard]] std::vector<std::pair<std::string, double>> scores(const std::string& chosen) const;
};

} // namespace paceline
