#pragma once

#include "base/json.h"
#include "data/prepare/scaling.h"
#include "data/prepare/source.h"

// What a run keeps of how its rows were prepared, so that new rows can be prepared alike. See docs/formats.md.
namespace paceline {

constexpr const char* preprocessingFile = "preprocessing.json";

/// `table` is encoded, by `columns` if that is not null.
Json describePreprocessing(const Source& source, const Table& table, const Json& columns);

/// The text of the file, with a checksum.
std::string sealPreprocessing(Json preprocessing);
/// Throws InputError, naming the file, if it is damaged.
Json readPreprocessing(const Path& file);
/// A table without rows, of the shape and the outputs that the run's model has.
Table exampleOf(const Json& preprocessing);

/// Standardises a table's own cells, for a method that takes them as they are. Cells that are not stored stay zero.
void scaleInPlace(Table& table, const Scaling& scaling);

/// What is wanted of new rows beside their features.
struct NewRowsExtras {
    /// Source::truths.
    bool truths = false;
    std::size_t sampleRows = 0;
    /// Instead of the run's data.sheet.
    std::string sheet;
};

/// Reads rows to predict, and encodes them as a run's training rows were. The table has the run's classes.
Source readNewRows(const std::string& path, const Experiment& experiment, const Json& preprocessing,
                   const ReadProgress& progress, const NewRowsExtras& extras = {});

} // namespace paceline
