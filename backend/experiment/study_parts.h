#pragma once

#include "experiment/study.h"

namespace paceline {

/// The same experiment with other variants and another grid.
Experiment withStudyParts(const Experiment& study, const std::vector<Variant>& variants, const Grid& grid);

/// A run of a study, without expanding it: that of `variant`, if any, and the first value of every axis.
Experiment firstRunOf(const Experiment& study, const Variant* variant);

/// A few runs in which each variant and each value of the grid occurs. The first is the study's first.
std::vector<Experiment> typicalRunsOf(const Experiment& study);

} // namespace paceline
