#pragma once

#include "data/input_file.h"
#include "data/table.h"

#include <optional>

namespace paceline {

/// What data.source and data.test hold, before any split.
struct Source {
    std::string format;
    Table train;
    /// With the same shape and classes as `train`.
    std::optional<Table> test;
    /// What was assumed.
    std::vector<Text> notes;
};

/// Renumbers the labels of `test` by the classes of `train`, which gains any that it lacks.
void shareClasses(Table& train, Table& test);

/// Reads a built-in name, a file or a folder, and tells the format by content. `test` may be empty.
Source readSource(const std::string& source, const std::string& test, const ReadProgress& progress = {});

} // namespace paceline
