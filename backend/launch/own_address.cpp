#include "launch/own_address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <unistd.h>

#include <array>

namespace paceline {

std::optional<std::string> ownAddressTowards(const std::string& machine) {
    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* other = nullptr;
    if (::getaddrinfo(machine.c_str(), "22", &wanted, &other) != 0) {
        return std::nullopt;
    }
    // Connecting a datagram socket only chooses the route.
    const int probe = ::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sockaddr_in own{};
    socklen_t length = sizeof own;
    std::array<char, INET_ADDRSTRLEN> text{};
    const bool found = ::connect(probe, other->ai_addr, other->ai_addrlen) == 0 &&
                       ::getsockname(probe, reinterpret_cast<sockaddr*>(&own), &length) == 0 &&
                       ::inet_ntop(AF_INET, &own.sin_addr, text.data(), text.size()) != nullptr;
    ::close(probe);
    ::freeaddrinfo(other);
    return found ? std::optional<std::string>(text.data()) : std::nullopt;
}

} // namespace paceline
