#pragma once

#include "data/table/table.h"

namespace paceline {

/// Whether so few different rows are possible that new rows will often be like old ones.
bool areCopiesNatural(const Table& table);
/// Makes a group of the copies of each row. Returns the number of rows that repeat an earlier one.
std::size_t groupCopies(Table& table);

/// Moves about `count` random rows of `from` into the result: whole groups, and each class or each range of a
/// regression's label in its proportion. Both keep their order. The result is empty if there is only one group.
Split holdOut(Split& from, std::size_t count, Random random);

} // namespace paceline
