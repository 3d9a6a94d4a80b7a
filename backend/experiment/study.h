#pragma once

#include "experiment/experiment.h"

namespace paceline {

constexpr std::size_t mostStudyRuns = 10'000;

struct StudyRun {
    /// What sets it apart other than the seed, as in "top-1, threads=2". Empty if nothing does.
    std::string variant;
    /// No study itself.
    Experiment experiment;
};

/// Seeds × variants × grid points, or study.tune, without building them. 1 for an experiment that is no study.
double countRuns(const Experiment& experiment);

/// Every run of a study, the first seed's first; or else the one experiment.
/// Throws InputError if there are more than mostStudyRuns.
std::vector<StudyRun> expandStudy(const Experiment& study);

/// The run that a study with study.tune makes for the tuner's `values`.
StudyRun tunedRun(const Experiment& study, const Values& values);

} // namespace paceline
