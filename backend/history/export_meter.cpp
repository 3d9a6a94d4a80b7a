#include "history/export_meter.h"

#include "history/run_abilities.h"

#include <numeric>
#include <set>

namespace paceline {

std::vector<RunRecord> runsToExport(const History& history, const std::vector<RunId>& ids) {
    std::vector<RunRecord> runs = ids.empty() ? history.runs() : std::vector<RunRecord>();
    std::set<RunId> seen;
    for (const RunId id : ids) {
        if (seen.insert(id).second) {
            runs.push_back(history.run(id));
        }
    }
    std::ranges::for_each(runs, refuseIfDamaged);
    return runs;
}

std::int64_t diskBytesOf(const std::vector<RunRecord>& runs) {
    return std::transform_reduce(runs.begin(), runs.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(&RunRecord::diskBytes));
}

ExportMeter::ExportMeter(const History& history, const std::vector<RunRecord>& runs, WorkProgress progress)
    : progress_(std::move(progress)) {
    Statement size(history.database(), "SELECT event_bytes FROM runs WHERE id = ?");
    for (const RunRecord& run : runs) {
        total_ += size.bind(run.id).next() ? size.integer(0) : 0;
    }
}

void ExportMeter::add(std::size_t bytes) {
    done_ += static_cast<std::int64_t>(bytes);
    if (progress_) {
        progress_(static_cast<double>(done_) / static_cast<double>(std::max({total_, done_, std::int64_t{1}})));
    }
}

} // namespace paceline
