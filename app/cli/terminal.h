#pragma once

#include "history/run_record.h"

#include <string>
#include <vector>

namespace paceline::cli {

// Users' text may hold escape codes, so none of these lets a terminal act on it.

/// To standard output. Throws Error if it cannot be written.
void print(std::string_view text);
/// For CSV and its like, which reach a file or a program byte for byte.
void printData(std::string_view data);
void printJson(const Json& json);
/// Aligns the columns.
void printTable(std::vector<std::vector<std::string>> rows);
/// The members of a JSON object, a line each.
void printValues(const Json& object);
/// A run in full, as JSON or for reading.
void printRun(const RunRecord& run, const Path& folder, bool json);
/// As a JSON array, or a line each.
/// A script does not say how far it has to go.
bool knowsEnd(const RunRecord& run);
void printRuns(const std::vector<RunRecord>& runs, bool json);

/// A line on standard error.
void tell(const Text& text);

} // namespace paceline::cli
