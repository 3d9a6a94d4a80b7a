#pragma once

#include "ui/store/study_reader.h"
#include "ui/views/study/arrangement.h"

namespace paceline {

/// A chart of a study, with a line for each run.
struct StudyPlot {
    /// Its metric, if it is of one. The same in every language.
    std::string key;
    Plot plot;
    /// Whether no curve ever changes.
    bool isConstant = false;
};

/// The metrics that have more than a final point, the main one first.
Strings curveMetrics(const Arrangement& arrangement, const StudyReader& reader);

/// The method's own charts, and then one for each of those metrics. The constant ones come last. There is at least one.
std::vector<StudyPlot> studyPlots(const Arrangement& arrangement, const StudyReader& reader);

/// Draws each variant's finished runs as their mean, in a band of one standard deviation.
void joinSeeds(Plot& plot, const std::vector<StudyVariant>& variants, const Viewpoint& viewpoint);

/// Keeps the untrained model's score, and the last steps of an annealed rate, from squeezing all the rest.
void fitToWhatMatters(StudyPlot& chart);

/// One for each value of the second setting, on the same axes; or else the plot alone.
std::vector<Plot> panelsOf(const Plot& plot, const Arrangement& arrangement);

} // namespace paceline
