#pragma once

// Headers need only this declaration; the full library is slow to compile.
#include <nlohmann/json_fwd.hpp>

#include <string>

namespace paceline {

using Json = nlohmann::ordered_json;

/// Never throws on text that is not UTF-8, such as a path. Non-finite numbers become null.
std::string toString(const Json& json, int indent = -1);

/// The number in `json`; NaN where toString() wrote null.
double numberOrNan(const Json& json);

} // namespace paceline
