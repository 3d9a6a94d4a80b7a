#pragma once

#include "ui/views/method_views.h"

namespace paceline {

std::vector<Plot> sparseStudyPlots(const std::vector<StudyVariant>& variants, const std::vector<PlottedRun>& runs);

} // namespace paceline
