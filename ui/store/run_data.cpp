#include "ui/store/run_data.h"

#include <algorithm>

namespace paceline {

void RunData::add(EventBatch batch) {
    if (batch.restarted) {
        clear();
    }
    // Chunks that were written together come by series, so the end of one stage may follow the start of the next.
    std::ranges::stable_sort(batch.chunks, {}, [](const PointChunk& chunk) {
        return chunk.points.empty() ? 0 : chunk.points.front().at.step;
    });
    for (PointChunk& chunk : batch.chunks) {
        if (chunk.series.trial == none) {
            chunk.series.stage = none;
        }
        std::shared_ptr<Curve>& curve = curves_[chunk.series];
        if (!curve) {
            curve = std::make_shared<Curve>();
        }
        for (const Point& point : chunk.points) {
            curve->append(point);
        }
    }
    std::ranges::move(batch.records, std::back_inserter(records_));
    std::ranges::move(batch.log, std::back_inserter(log_));
}

void RunData::clear() {
    curves_.clear();
    records_.clear();
    log_.clear();
    ++generation_;
}

CurvePointer RunData::curve(const Series& series) const {
    const auto found = curves_.find(series);
    return found == curves_.end() ? nullptr : found->second;
}

} // namespace paceline
