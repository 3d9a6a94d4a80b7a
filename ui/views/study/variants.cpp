#include "ui/views/study/variants.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace paceline {

std::optional<MeanAndSpread> StudyVariant::summary(const Headline& result) const {
    std::vector<double> values;
    for (const RunRecord* run : runs) {
        if (const auto value = run->status == Status::Finished ? result.valueIn(*run) : std::nullopt) {
            values.push_back(*value);
        }
    }
    return values.empty() ? std::nullopt : std::optional(MeanAndSpread::of(values));
}

MeanAndSpread MeanAndSpread::of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return MeanAndSpread{mean, count > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt};
}

QString variantName(const RunRecord& run, const std::string& otherwise) {
    static const QRegularExpression table(R"((?<=^|, )[a-z_]+\.(?=\w+=))");
    return run.variant.empty() ? QString::fromStdString(otherwise) : QString::fromStdString(run.variant).remove(table);
}

std::vector<StudyVariant> groupByVariant(const std::vector<const RunRecord*>& runs) {
    std::vector<StudyVariant> variants;
    std::map<std::string, std::size_t> places;
    for (const RunRecord* run : runs) {
        const auto [place, isNew] = places.emplace(run->variant, variants.size());
        if (isNew) {
            variants.push_back({variantName(*run, run->studyName), static_cast<Ink>(variants.size())});
        }
        variants[place->second].runs.push_back(run);
    }
    return variants;
}

} // namespace paceline
