#pragma once

#include "history/history.h"

namespace paceline {

/// Told the share that is done, several times a second. An exception from it cancels the work.
using WorkProgress = std::function<void(double fraction)>;

/// The runs `ids`, each once, or all if there are none. Throws InputError if one is damaged.
std::vector<RunRecord> runsToExport(const History& history, const std::vector<RunId>& ids);
/// What their events and files take.
std::int64_t diskBytesOf(const std::vector<RunRecord>& runs);

/// Follows an export by the stored bytes that it has read.
class ExportMeter {
public:
    ExportMeter(std::int64_t totalBytes, WorkProgress progress) : total_(totalBytes), progress_(std::move(progress)) {}
    /// For the points of `runs`.
    ExportMeter(const History& history, const std::vector<RunRecord>& runs, WorkProgress progress);

    void add(std::size_t bytes);

private:
    std::int64_t total_ = 0;
    std::int64_t done_ = 0;
    WorkProgress progress_;
};

} // namespace paceline
