#include "engine/predicted_rows.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "data/formats/format.h"
#include "data/formats/sheet/cells.h"
#include "data/prepare/scaling.h"
#include "data/table/labels.h"

#include <cmath>
#include <map>
#include <numeric>

namespace paceline {
namespace {

using Scores = std::vector<std::pair<std::string, double>>;

Scores scoresOfNumbers(const PredictedRows& rows) {
    Predictions known{.classes = 1};
    std::optional<double> origin; // Floats keep the differences from it, however large it is.
    for (std::size_t row = 0; row < rows.labels.size(); ++row) {
        if (const std::optional<double> target = parseReal(rows.labels[row])) {
            origin = origin.value_or(*target);
            known.logits.push_back(static_cast<float>(rows.numbers[row] - *origin));
            known.targets.push_back(static_cast<float>(*target - *origin));
            known.labels.push_back(0);
        }
    }
    Scores scores = known.scores("r2");
    scores.front() = {"rows", known.rows()};
    // Labels that are all alike leave nothing to explain.
    if (std::ranges::adjacent_find(known.targets, std::not_equal_to()) == known.targets.end()) {
        scores.pop_back();
        return scores;
    }
    const double mean =
        std::accumulate(known.targets.begin(), known.targets.end(), 0.0) / static_cast<double>(known.rows());
    std::ranges::fill(known.logits, static_cast<float>(mean));
    scores.emplace_back("baseline_rmse", std::sqrt(known.loss()));
    return scores;
}

/// A label that is none of the model's classes counts as wrong.
Scores scoresOfClasses(const PredictedRows& rows) {
    struct Tally {
        double rows = 0;
        double right = 0;
    };
    std::map<std::string_view, Tally> byClass;
    for (std::size_t row = 0; row < rows.labels.size(); ++row) {
        if (const std::string& label = rows.labels[row]; !label.empty()) {
            ++byClass[label].rows;
            byClass[label].right += label == rows.predictedClass(row) ? 1 : 0;
        }
    }
    Tally all;
    double recall = 0;
    double commonest = 0;
    for (const auto& [name, tally] : byClass) {
        all = {all.rows + tally.rows, all.right + tally.right};
        recall += tally.right / tally.rows / static_cast<double>(byClass.size());
        commonest = std::max(commonest, tally.rows);
    }
    return {{"rows", all.rows},
            {"accuracy", all.right / all.rows},
            {"balanced_accuracy", recall},
            {"baseline_accuracy", commonest / all.rows}};
}

/// By keyOfWord(). Where classes were merged into two, each name lists its members.
std::map<std::string, std::string> classesByKey(const std::vector<std::string>& names, const Experiment& experiment) {
    const bool areMerged = experiment.has(keys::data::positiveClasses) || experiment.has(keys::data::negativeClasses);
    std::map<std::string, std::string> byKey;
    for (const std::string& name : names) {
        for (const std::string& member : areMerged ? namesIn(name) : std::vector{name}) {
            byKey.emplace(keyOfWord(composed(member)), name);
        }
    }
    return byKey;
}

} // namespace

std::string PredictedRows::predictedClass(std::size_t row) const {
    const int index = predictions.predicted(row);
    return index < 0 ? "" : classNames[index];
}

void PredictedRows::restoreUnits(const Scaling& scaling) {
    // The digits of a float, and those of an offset on top.
    const double offsetDigits = std::log10(std::max(std::abs(scaling.targetMean) / scaling.targetDeviation, 1.0));
    const int digits = std::min(8 + static_cast<int>(offsetDigits), 17);
    for (const float output : predictions.logits) {
        const double number = scaling.targetMean + scaling.targetDeviation * output;
        numbers.push_back(
            parseReal(digits < 10 ? nameOfLabel(static_cast<float>(number)) : formatRounded(number, digits))
                .value_or(number));
    }
}

void PredictedRows::compareWith(const Source& source, const Experiment& experiment) {
    const sheet::MissingMarks missing(experiment[keys::data::missing], {});
    const std::map<std::string, std::string> classes = classesByKey(classNames, experiment);
    const auto labelOf = [&](const std::string& truth) -> std::string {
        const std::optional<sheet::Numeral> numeral =
            missing.amongWords(truth) ? std::nullopt : sheet::parseNumeral(truth);
        std::string number = numeral ? formatValue(numeral->value(source.trainingFormat.hasDecimalComma)) : "";
        for (const std::string& spelling : {composed(truth), number}) {
            if (const auto found = classes.find(keyOfWord(spelling)); found != classes.end()) {
                return found->second;
            }
        }
        return classNames.empty() || missing.amongWords(truth) ? number : truth;
    };
    std::ranges::transform(source.truths, std::back_inserter(labels), labelOf);
    if (std::ranges::all_of(labels, &std::string::empty)) {
        labels.clear();
    } else {
        scores = classNames.empty() ? scoresOfNumbers(*this) : scoresOfClasses(*this);
    }
}

} // namespace paceline
