#include "history/foreign_input.h"

#include "base/numbers.h"
#include "history/point_codec.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

const char* flawOfData(const StoredEvent& event) {
    constexpr std::size_t mostPoints = 4096;
    constexpr std::size_t longestPoint = 48; // Four integers of ten bytes, and a double.
    if (event.kind == "points") {
        const bool fits =
            event.data.size() <= longestPoint * mostPoints && decodePoints(event.data).size() <= mostPoints;
        return fits ? nullptr : "points";
    }
    if (event.kind != "record" && event.series != Series()) {
        return "series";
    }
    if (event.kind == "rewind") {
        const std::int64_t mark = parseInteger(event.data).value_or(-1);
        return mark >= 0 && mark < event.number ? nullptr : "rewind";
    }
    if (event.kind != "record" && event.kind != "log") {
        return "kind of event";
    }
    if (parseForeignJson(event.data).is_discarded()) {
        return "JSON";
    }
    if (event.kind == "log") {
        LogLine::decode(event.data);
    }
    return nullptr;
}

} // namespace

Json parseForeignJson(std::string_view text) {
    constexpr int mostDepth = 32;
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size() && depth <= mostDepth; ++i) {
        const char c = text[i];
        i += inString && c == '\\' ? 1 : 0;
        inString = inString != (c == '"');
        depth += inString ? 0 : int(c == '[' || c == '{') - int(c == ']' || c == '}');
    }
    return Json::parse(depth > mostDepth ? "" : text, nullptr, false);
}

const char* flawOf(const StoredEvent& event) {
    constexpr std::size_t longestMetric = 256;
    constexpr int highestIndex = 10'000'000;
    const auto& [metric, stage, trial, client] = event.series;
    if (metric.size() > longestMetric) {
        return "name";
    }
    if (std::min({stage, trial, client}) < none || std::max({stage, trial, client}) > highestIndex) {
        return "stage, trial or client";
    }
    try {
        return flawOfData(event);
    } catch (const std::exception&) {
        return event.kind == "log" ? "log line" : "points";
    }
}

} // namespace paceline
