#pragma once

#include "base/files.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace paceline::script {

/// What one of TensorBoard's events holds.
struct BoardEvent {
    /// Seconds since 1970.
    double time = 0;
    std::int64_t step = 0;
    std::vector<std::pair<std::string, double>> scalars;
    /// As the Python package sends them, but for step and seconds.
    std::vector<Json> media;
    Json parameters = Json::object();
    /// The tags of kinds that Paceline has no view for.
    std::vector<std::string> others;
};

/// Reads a file of TensorBoard's events.
class EventFile {
public:
    /// Throws InputError.
    explicit EventFile(const Path& path);

    /// Nothing at the end, or at a last event that is cut short. Throws InputError at one that is damaged.
    std::optional<BoardEvent> next();

private:
    Path path_;
    QFile file_;
    /// A tag names its plugin only the first time.
    std::map<std::string, std::string> plugins_;
};

} // namespace paceline::script
