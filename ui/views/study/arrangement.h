#pragma once

#include "comparison/factors.h"
#include "ui/views/study/variants.h"

namespace paceline {

/// More lines than this can be neither told apart nor drawn without a stall.
constexpr std::size_t mostOverlaidRuns = 150;

/// Keeps the runs whose setting or result, by its key, lies within a range of Arrangement::placeOf().
using RunRanges = std::map<std::string, Span>;

/// The runs of a study or a comparison, grouped and coloured once for every view of them.
class Arrangement {
public:
    struct Style {
        /// The keys of settings. With no colour, each variant has its own.
        std::string colour;
        std::string second;
        /// Whether the second setting takes panels, or else dashes.
        bool usesPanels = false;
    };

    /// There must be a run. `experiment` is the study's, if they are of one.
    Arrangement(RunSet members, Experiment experiment);
    Arrangement(const Arrangement&) = delete;
    Arrangement& operator=(const Arrangement&) = delete;

    /// Words take the colours, and a setting with few values the dashes.
    [[nodiscard]] Style usualStyle() const;
    /// With `besides` left out, the settings that have few enough values for dashes or panels.
    [[nodiscard]] Strings secondKeys(const std::string& besides) const;
    [[nodiscard]] Strings offeredKeys() const;
    /// The results that are numbers, the main ones first.
    [[nodiscard]] Strings resultKeys() const;

    void apply(const Style& style, const RunRanges& ranges);

    /// Null unless it is offered.
    [[nodiscard]] const Factor* factor(const std::string& key) const;
    [[nodiscard]] Measure measure(const std::string& result) const {
        return measureOfResult(result, *all.front(), study);
    }
    [[nodiscard]] Ink inkOf(const RunRecord& run) const;
    [[nodiscard]] int dashOf(const RunRecord& run) const;
    /// A number's value, or the level of a word; NaN if the run has none.
    [[nodiscard]] double placeOf(const std::string& key, const RunRecord& run) const;

    const RunSet all;
    const Experiment study;
    /// The settings that tell the variants apart.
    const Factors factors;
    /// The same for their labels, with the runs' names first where those say something.
    const Factors naming;
    /// Those, and then other settings that differ.
    const Factors offered;
    const Strings mainResults;

    /// Those within the ranges.
    RunSet runs;
    /// As many of their variants as a chart can show, each with as many of its runs.
    std::vector<StudyVariant> charted;
    const Factor* colour = nullptr;
    const Factor* second = nullptr;
    bool usesPanels = false;
    /// See Plot::dashNames.
    QStringList dashNames;

private:
    void chooseCharted();

    std::unordered_map<RunId, Ink> ownInks_;
};

} // namespace paceline
