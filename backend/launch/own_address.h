#pragma once

#include <optional>
#include <string>

namespace paceline {

/// The IPv4 address from which this machine would talk to `machine`, if it knows a way there. It sends it nothing.
std::optional<std::string> ownAddressTowards(const std::string& machine);

} // namespace paceline
