#pragma once

#include "data/formats/json/json_tree.h"
#include "data/formats/sheet/sheet.h"

namespace paceline {

/// Visits the leaves of the next record, and returns its line or its number; 0 at the end.
using NextRecord = std::function<std::int64_t(const LeafVisitor&)>;
using OpenRecords = std::function<NextRecord(const ReadProgress&)>;

/// A table with a column for each path that any of the records has. It goes through them once to find those.
sheet::Sheet sheetOfRecords(const Path& file, const OpenRecords& open, const ReadOptions& options);

/// Whether a file that starts so has the federated form of LEAF, whose rows get their user in this column.
bool looksLikeLeaf(std::string_view head);
constexpr const char* leafClientColumn = "user";

} // namespace paceline
