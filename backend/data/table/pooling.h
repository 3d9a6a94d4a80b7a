#pragma once

#include "data/table/table.h"

namespace paceline {

/// Gives rows of plain features more of them, which are zero.
void widen(Table& table, std::int64_t channels);

/// The rows of all the tables in one. They must have the same shape and columns, but not the same classes or words.
Table pooled(std::vector<Table> parts);

/// Removes the columns of a spreadsheet that are left out, in place.
void dropUnusedColumns(Table& table);

} // namespace paceline
