#include "learning/search/held_points.h"

namespace paceline {

void HeldPoints::add(const std::string& metric, int client, const Point& point) {
    std::size_t before = names_.find('\0' + metric + '\0');
    if (before == std::string::npos) {
        before = names_.size() - 1;
        names_ += metric + '\0';
    }
    entries_.push_back({point, static_cast<std::int32_t>(before + 1), client});
}

void HeldPoints::store(int stage, EventSink& events) const {
    for (const Entry& entry : entries_) {
        events.add({&names_[entry.name], stage, none, entry.client}, entry.point);
    }
}

void persistPosition(const Archive& archive, Position& at) {
    archive.field("step", at.step);
    archive.field("total_steps", at.totalSteps);
    archive.field("seconds", at.seconds);
    archive.field("bytes", at.bytes);
}

void HeldPoints::Entry::persist(const Archive& archive) {
    persistPosition(archive, point.at);
    archive.field("value", point.value);
    archive.field("name", name);
    archive.field("client", client);
}

void HeldPoints::persist(const Archive& archive) {
    archive.field("entries", entries_);
    archive.field("names", names_);
}

} // namespace paceline
