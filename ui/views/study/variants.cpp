#include "ui/views/study/variants.h"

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

} // namespace paceline
