#include "base/platform/sockets.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <iterator>
#include <sstream>
#include <vector>

namespace paceline {
namespace {

/// As /proc/net/tcp6 spells it, where an IPv4 address is mapped; /proc/net/tcp has its last 13 characters.
std::string inSocketTable(const sockaddr_storage& address) {
    std::array<std::uint32_t, 4> words = {0, 0, htonl(0xFFFF), 0};
    const auto& four = reinterpret_cast<const sockaddr_in&>(address);
    const auto& six = reinterpret_cast<const sockaddr_in6&>(address);
    if (address.ss_family == AF_INET) {
        words[3] = four.sin_addr.s_addr;
    } else {
        std::memcpy(words.data(), &six.sin6_addr, sizeof words);
    }
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%08X%08X%08X%08X:%04X", words[0], words[1], words[2], words[3],
                  unsigned{ntohs(address.ss_family == AF_INET ? four.sin_port : six.sin6_port)});
    return text.data();
}

} // namespace

bool peerIsOwnUser(int socket) {
    sockaddr_storage near{};
    sockaddr_storage far{};
    socklen_t size = sizeof near;
    if (::getsockname(socket, reinterpret_cast<sockaddr*>(&near), &size) != 0 ||
        ::getpeername(socket, reinterpret_cast<sockaddr*>(&far), &size) != 0) {
        return false;
    }
    const std::string nearName = inSocketTable(near);
    const std::string farName = inSocketTable(far);
    for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream rows(table);
        for (std::string row; std::getline(rows, row);) {
            // Its number, both addresses, four fields of state, the user, a timer and the inode.
            std::istringstream words(row);
            const std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
            // A socket that has been closed has no inode, and shows as root's.
            if (fields.size() > 9 && farName.ends_with(fields[1]) && nearName.ends_with(fields[2]) &&
                fields[9] != "0") {
                return fields[7] == std::to_string(::geteuid());
            }
        }
    }
    return false;
}

int duplicateDescriptor(int socket) {
    return ::fcntl(socket, F_DUPFD_CLOEXEC, 0);
}

} // namespace paceline
