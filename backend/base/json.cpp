#include "base/json.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace paceline {

std::string toString(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

double numberOrNan(const Json& json) {
    return json.is_number() ? json.get<double>() : std::numeric_limits<double>::quiet_NaN();
}

} // namespace paceline
