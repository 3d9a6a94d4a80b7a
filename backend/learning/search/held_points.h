#pragma once

#include "base/events.h"
#include "base/snapshot.h"

namespace paceline {

/// The points of a trial's steps, held back until it is known whether they are kept.
class HeldPoints {
public:
    void add(const std::string& metric, int client, const Point& point);
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    void store(int stage, EventSink& events) const;
    void persist(const Archive& archive);

private:
    struct Entry {
        Point point;
        /// Where the metric's name starts in names_.
        std::int32_t name;
        std::int32_t client;

        void persist(const Archive& archive);
    };

    std::vector<Entry> entries_;
    /// Each name between two NULs.
    std::string names_ = std::string(1, '\0');
};

void persistPosition(const Archive& archive, Position& at);

} // namespace paceline
