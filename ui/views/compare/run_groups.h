#pragma once

#include "ui/store/study_reader.h"
#include "ui/views/study/variants.h"

namespace paceline {

/// A group for each run, or with `joinSeeds` for all that differ in nothing but their seed and name.
std::vector<StudyVariant> groupRuns(const std::vector<const RunRecord*>& runs, bool joinSeeds);

/// A line for each group of one run, and a mean with its spread for each larger one.
Plot comparisonPlot(const std::vector<StudyVariant>& groups, const StudyReader& reader, const std::string& metric,
                    const Viewpoint& viewpoint);

} // namespace paceline
