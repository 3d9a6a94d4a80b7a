#include "history/tracked_runs.h"

namespace paceline {

RunId findRunBySettings(const History& history, const std::vector<std::pair<std::string_view, std::string>>& settings) {
    const auto& [firstKey, firstText] = settings.front();
    for (const RunId id :
         history.database().integers("SELECT id FROM runs WHERE deleted IS NULL AND json_valid(experiment) AND "
                                     "experiment ->> ? = ? ORDER BY id DESC",
                                     "$." + std::string(firstKey), firstText)) {
        const Experiment experiment = history.run(id).experiment();
        if (std::ranges::all_of(settings,
                                [&](const auto& entry) { return experiment.text(entry.first) == entry.second; })) {
            return id;
        }
    }
    return 0;
}

void setCreated(History& history, RunId id, double seconds) {
    history.update(id, "created = min(created, max(?, 0))", seconds);
}

} // namespace paceline
