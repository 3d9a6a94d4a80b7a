#pragma once

#include "base/error.h"
#include "base/files.h"
#include "data/table/table.h"

// What a rank holds back of its clients' files. docs/federated.md lists all that it tells.
namespace paceline {

/// The rows of each class, without those of the clients that have fewer than `fewestRows`.
std::vector<std::size_t> classRowsOfLargeClients(const Table& table, std::size_t fewestRows);

/// Empties each column of numbers in which the client's rows have too few, as their mean would give them away.
/// Returns the names of those columns.
std::vector<std::string> blankThinColumns(Table& table, const Split& client, std::size_t fewestRows);

InputError noLargeClient(std::size_t fewestRows);

/// Of a message's arguments, only the file, line numbers and the names of `columns` are left.
Text withoutQuotes(const Text& message, const Path& file, const std::vector<std::string>& columns);
/// The refusal of a client's file in that form, fit for another rank.
InputError withoutCells(const InputError& error, const Path& file, const std::vector<std::string>& columns);

} // namespace paceline
