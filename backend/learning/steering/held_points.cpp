#include "learning/steering/held_points.h"

namespace paceline {

void HeldPoints::add(const TakenStep& step) {
    for (const auto& [metric, value, client] : step.measurements) {
        std::size_t before = names_.find('\0' + metric + '\0');
        if (before == std::string::npos) {
            before = names_.size() - 1;
            names_ += metric + '\0';
        }
        entries_.push_back({{step.at, value}, static_cast<std::int32_t>(before + 1), client});
    }
}

void HeldPoints::store(int stage, EventSink& events) const {
    for (const Entry& entry : entries_) {
        events.add({&names_[entry.name], stage, none, entry.client}, entry.point);
    }
}

void HeldPoints::persist(const Archive& archive) {
    archive.field("entries", entries_);
    archive.field("names", names_);
}

} // namespace paceline
