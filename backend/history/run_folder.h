#pragma once

#include "base/files.h"

#include <vector>

// The files in a run's folder that several parts of the program know; see docs/formats.md.
namespace paceline::runFile {

constexpr const char* checkpoint = "checkpoint";
/// Held by whoever has the run's claim.
constexpr const char* lock = "lock";
/// Given back when a run ends, so that even a full disk has room to record why.
constexpr const char* reserve = "reserve";
/// The run's copy of model.file.
constexpr const char* model = "model.pt";
/// Where the first format had a run's ranks.
constexpr const char* formerRanks = "ranks.json";

} // namespace paceline::runFile

namespace paceline {

/// Whether a copy needs it: not a lock, nor a file that is half written.
bool isWorthKeeping(const std::filesystem::directory_entry& entry);
/// Those files of a run, relative to its folder.
std::vector<Path> filesWorthKeeping(const Path& runFolder);

} // namespace paceline
