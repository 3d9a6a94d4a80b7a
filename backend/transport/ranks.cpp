#include "transport/ranks.h"

#include "core/platform.h"

namespace paceline {
namespace {

Ranks*& currentRanks() {
    static Ranks alone;
    static Ranks* current = &alone;
    return current;
}

} // namespace

Ranks& Ranks::current() {
    return *currentRanks();
}

void Ranks::setCurrent(Ranks& ranks) {
    currentRanks() = &ranks;
}

std::string Ranks::hostOf(int /*rank*/) const {
    return hostName();
}

std::vector<std::unique_ptr<Transport>> Ranks::connect(const std::string& /*name*/, const std::vector<int>& homes) {
    return connectThreads(static_cast<int>(homes.size()));
}

} // namespace paceline
