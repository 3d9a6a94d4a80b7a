#include "data/prepare/confusion.h"

#include <nlohmann/json.hpp>

#include <map>

namespace paceline {

void recordConfusion(EventSink& events, const std::vector<std::string>& classNames, std::size_t rows,
                     const ClassesOfRow& classesOf) {
    std::map<std::pair<int, int>, std::int64_t> counts;
    for (std::size_t row = 0; row < rows; ++row) {
        ++counts[classesOf(row)];
    }
    Json record;
    record["classes"] = classNames;
    for (const auto& [pair, count] : counts) {
        record["counts"].push_back({pair.first, pair.second, count});
    }
    if (rows > 0) {
        events.record("confusion", record);
    }
}

} // namespace paceline
