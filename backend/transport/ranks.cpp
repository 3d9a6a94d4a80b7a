#include "transport/ranks.h"

#include "base/platform.h"

namespace paceline {

std::string Ranks::hostOf(int /*rank*/) const {
    return hostName();
}

std::vector<std::unique_ptr<Transport>> Ranks::connect(const std::string& /*name*/, const std::vector<int>& homes) {
    return connectThreads(static_cast<int>(homes.size()));
}

} // namespace paceline
