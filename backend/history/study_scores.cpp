#include "history/study_scores.h"

#include "experiment/method.h"
#include "history/point_codec.h"
#include "history/stored_event.h"

#include <cmath>
#include <utility>

namespace paceline {

bool isPruned(const RunRecord& run) {
    return run.status == Status::Stopped && std::ranges::count(run.tags, prunedTag) > 0;
}

std::string metricOfStudy(const Experiment& study) {
    if (study.has(keys::study::metric)) {
        return study[keys::study::metric];
    }
    return study[keys::data::validation] > 0 ? "validation_loss" : "objective";
}

std::string curveOfStudy(const Experiment& study) {
    // Where clients work alone, no shared model is validated on the way.
    if (const Method& method = methodOf(study);
        !study.has(keys::study::metric) && method.hasClients && !method.isSteered) {
        return method.tunes.empty() ? "client_validation_loss" : "local_best_loss";
    }
    const std::string name = metricOfStudy(study);
    return name.ends_with("/best") ? name.substr(0, name.rfind('/')) : name;
}

std::optional<double> scoreOf(const Experiment& study, const RunRecord& run) {
    return run.status == Status::Finished ? run.result(metricOfStudy(study)) : std::nullopt;
}

double lossOfScore(const Experiment& study, std::optional<double> score) {
    if (!score || std::isnan(*score)) {
        return HUGE_VAL;
    }
    return study[keys::study::goal] == Goal::Max ? -*score : *score;
}

std::vector<Point> curveUpTo(const History& history, RunId run, const std::string& metric, std::int64_t step) {
    const Database& database = history.database();
    const Transaction consistentView(database, Transaction::Mode::Read);
    const Superseded superseded(database, run);
    Statement row = database.query(
        selectEvents + "WHERE run = ? AND kind = 'points' AND name = ? AND trial IS NULL ORDER BY client, number", run,
        metric);
    std::vector<Point> curve;
    for (std::optional<int> client; row.next();) {
        const StoredEvent event = readEvent(database, row, run);
        if (superseded.contains(event.number)) {
            continue;
        }
        if (std::exchange(client, event.series.client).value_or(event.series.client) != event.series.client) {
            break;
        }
        for (const Point& point : decodePoints(event.data)) {
            curve.push_back(point);
            if (point.at.step >= step) {
                return curve;
            }
        }
    }
    return curve;
}

} // namespace paceline
