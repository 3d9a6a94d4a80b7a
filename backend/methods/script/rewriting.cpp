#include "methods/script/rewriting.h"

#include "history/point_codec.h"
#include "history/recorder.h"

namespace paceline::script {

bool withdraw(const RunContext& context, const Withdrawal& withdrawal) {
    context.recorder->flush();
    const Database& database = context.history->database();
    const Superseded superseded(database, context.run);
    std::optional<EventNumber> mark;
    std::vector<StoredEvent> kept;
    readEvents(database, context.run, 0, [&](StoredEvent event) {
        if ((event.kind != "points" && event.kind != "record") || superseded.contains(event.number)) {
            return true;
        }
        const EventNumber before = event.number - 1;
        bool isGone = event.kind == "record" && withdrawal.record && withdrawal.record(event.series.metric, event.data);
        bool isChanged = isGone;
        if (event.kind == "points" && withdrawal.point) {
            std::vector<Point> points = decodePoints(event.data);
            isChanged =
                std::erase_if(points, [&](const Point& point) { return withdrawal.point(event.series, point); }) > 0;
            isGone = points.empty();
            event = isChanged ? StoredEvent::points(0, event.series, points) : std::move(event);
        }
        if (isChanged && !mark) {
            mark = before;
        }
        if (mark && !isGone) {
            kept.push_back(std::move(event));
        }
        return true;
    });
    if (mark) {
        context.recorder->rewrite(*mark, std::move(kept));
    }
    return mark.has_value();
}

} // namespace paceline::script
