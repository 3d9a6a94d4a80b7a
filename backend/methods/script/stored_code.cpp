#include "methods/script/stored_code.h"

#include "history/event_reader.h"

#include <nlohmann/json.hpp>

namespace paceline::script {

Json storedCode(const History& history, RunId id) {
    Json code = Json::object();
    EventReader reader(id);
    for (bool more = true; more;) {
        const EventBatch batch = reader.next(history);
        for (const Record& record : batch.records) {
            if (const Json fields = record.name == "code" ? Json::parse(record.content) : Json(); fields.is_object()) {
                code.update(fields);
            }
        }
        more = batch.more;
    }
    return code;
}

bool isSameCode(const Json& one, const Json& other) {
    const auto fields = {"source", "commit", "diff"};
    return std::ranges::all_of(fields, [&](const char* name) {
        return !one.contains(name) || !other.contains(name) || one[name] == other[name];
    });
}

} // namespace paceline::script
