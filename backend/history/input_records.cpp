#include "history/input_records.h"

#include <nlohmann/json.hpp>

namespace paceline {

void sharePins(History& history, RunId id, const std::map<std::string, std::string>& found) {
    for (const auto& [key, digest] : found) {
        history.database().run(
            "UPDATE runs SET inputs = json_set(inputs, ?2, ?3) WHERE nullif(inputs, '') ->> ?2 = '' AND (id = ?1 OR "
            "(study, experiment ->> ?4, experiment ->> '$.data') = "
            "(SELECT study, experiment ->> ?4, experiment ->> '$.data' FROM runs WHERE id = ?1))",
            id, "$." + toString(Json(key)), digest, "$." + key);
    }
}

void moveOnTrial(History& history, RunId id, const Experiment& moved) {
    history.update(id, "moved_from = coalesce(moved_from, experiment), experiment = ?", toString(moved.toJson()));
}

bool settleMove(History& history, RunId id, bool holdsTheSame) {
    const bool hasMoved = history.database().integer("SELECT moved_from IS NOT NULL FROM runs WHERE id = ?", id) != 0;
    if (hasMoved) {
        history.update(id, "experiment = iif(?, experiment, json_set(moved_from, '$.name', name)), moved_from = NULL",
                       holdsTheSame ? 1 : 0);
    }
    return hasMoved;
}

std::vector<RunId> runsNotYetPinned(const History& history) {
    return history.database().integers("SELECT id FROM runs WHERE inputs = '' AND NOT purged");
}

} // namespace paceline
