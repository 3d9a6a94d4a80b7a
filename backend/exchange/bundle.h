#pragma once

#include "history/export_meter.h"

// Whole runs in one file, with their events, checkpoints and weights; see docs/formats.md.
namespace paceline {

/// Returns the number of runs.
std::int64_t exportBundle(const History& history, const std::vector<RunId>& ids, const Path& file,
                          const WorkProgress& progress = {});

struct ImportedRuns {
    /// The number that each of the file's runs has in this history.
    std::vector<RunId> ids;
    /// How many of them were here before.
    std::size_t known = 0;

    [[nodiscard]] Text describe() const;
};

/// Adds all of the file's runs, or on any failure none. Throws InputError if the file cannot be used.
ImportedRuns importBundle(History& history, const Path& file, const WorkProgress& progress = {});

} // namespace paceline
