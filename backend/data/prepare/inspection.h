#pragma once

#include "base/json.h"
#include "data/prepare/source.h"

namespace paceline {

struct SampleImage {
    std::string label;
    Shape shape;
    Table::Pixels pixels;
};

/// What a data source holds, for a person to check.
struct Inspection {
    std::vector<Text> notes;
    std::vector<Text> warnings;
    /// A few images of different classes, at most 64 pixels a side, with one or three channels.
    std::vector<SampleImage> images;
};

/// Fills `report` as docs/data.md describes. Its counts are those of all the rows, before any split.
Inspection inspectSource(Source source, const Experiment& experiment, Json& report);

} // namespace paceline
