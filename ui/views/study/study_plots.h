#pragma once

#include "ui/store/study_reader.h"
#include "ui/views/study/variants.h"

namespace paceline {

constexpr std::size_t mostStudyPlots = 3;
/// More lines than this can be neither told apart nor drawn without a stall.
constexpr std::size_t mostOverlaidRuns = 150;

/// The charts that suit the study's method, with a colour for each variant. `leading` is its study.metric.
std::vector<Plot> studyPlots(const std::vector<StudyVariant>& variants, const StudyReader& reader,
                             const std::string& leading = {});

} // namespace paceline
