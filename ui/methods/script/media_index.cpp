#include "ui/methods/script/media_index.h"

namespace paceline {

const std::map<std::string, MediaIndex::Places>& MediaIndex::ofKind(const QString& kind, const RunData& events) {
    if (std::exchange(generation_, events.generation()) != events.generation()) {
        places_.clear();
        read_ = 0;
    }
    for (const Places& all = events.placesOf("media"); read_ < all.size(); ++read_) {
        const QJsonObject media = parsedObject(events.records()[all[read_]].content);
        places_[media["kind"].toString()][media["name"].toString().toStdString()].push_back(all[read_]);
    }
    return places_[kind];
}

} // namespace paceline
