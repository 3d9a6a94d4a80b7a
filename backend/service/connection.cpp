#include "service/connection.h"

#include "base/error.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iterator>
#include <memory>
#include <sstream>
#include <system_error>
#include <utility>

namespace paceline::service {
namespace {

void setOption(const Socket& socket, int level, int name, int value) {
    ::setsockopt(socket.descriptor(), level, name, &value, sizeof value);
}

/// The numeric host and the port.
std::pair<std::string, std::string> nameOfAddress(const sockaddr_storage& address, socklen_t size) {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    ::getnameinfo(reinterpret_cast<const sockaddr*>(&address), size, host.data(), host.size(), port.data(), port.size(),
                  NI_NUMERICHOST | NI_NUMERICSERV);
    return {address.ss_family == AF_INET6 ? "[" + std::string(host.data()) + "]" : host.data(), port.data()};
}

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

bool mustTryAgain() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

Socket::Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

Socket& Socket::operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Socket::~Socket() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

Connection::Connection(Socket socket, std::string peer) : socket_(std::move(socket)), peer_(std::move(peer)) {
    setOption(socket_, IPPROTO_TCP, TCP_NODELAY, 1);
    // A step may take any time, so only probes can tell that a script's machine has gone: within a minute.
    setOption(socket_, SOL_SOCKET, SO_KEEPALIVE, 1);
    setOption(socket_, IPPROTO_TCP, TCP_KEEPIDLE, 30);
    setOption(socket_, IPPROTO_TCP, TCP_KEEPINTVL, 10);
    setOption(socket_, IPPROTO_TCP, TCP_KEEPCNT, 3);
}

void Connection::receive() {
    if (state_ != State::Open) {
        return;
    }
    std::array<char, 4096> block{};
    const ssize_t count = ::recv(descriptor(), block.data(), block.size(), MSG_DONTWAIT);
    if (count > 0) {
        firstArrival_ = received.empty() ? std::chrono::steady_clock::now() : firstArrival_;
        received.append(block.data(), count);
    } else if (count == 0 || !mustTryAgain()) {
        state_ = count == 0 ? State::Closed : State::Broken;
    }
}

void Connection::send(std::string_view text) {
    if (::send(descriptor(), text.data(), text.size(), MSG_DONTWAIT | MSG_NOSIGNAL) != std::ssize(text)) {
        state_ = State::Broken;
    }
}

bool Connection::isOfOwnUser() const {
    sockaddr_storage near{};
    sockaddr_storage far{};
    socklen_t size = sizeof near;
    if (::getsockname(descriptor(), reinterpret_cast<sockaddr*>(&near), &size) != 0 ||
        ::getpeername(descriptor(), reinterpret_cast<sockaddr*>(&far), &size) != 0) {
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

bool Connection::hasSettled() const {
    return state_ != State::Open || std::chrono::steady_clock::now() - firstArrival_ > std::chrono::milliseconds(500);
}

Listener::Listener(const std::string& host, int port) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(Text::tr("Cannot listen on port %1 of “%2”: %3.").arg(port).arg(host).arg(reason));
    };
    // Existing clients speak IPv4 only, so a name such as localhost must mean that.
    const addrinfo hints{.ai_flags = AI_PASSIVE,
                         .ai_family = host.find(':') == std::string::npos ? AF_INET : AF_INET6,
                         .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int code =
            ::getaddrinfo(host.empty() ? nullptr : host.c_str(), std::to_string(port).c_str(), &hints, &found)) {
        throw refusal(::gai_strerror(code));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, ::freeaddrinfo);
    socket_ = Socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    setOption(socket_, SOL_SOCKET, SO_REUSEADDR, 1);
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    if (::bind(descriptor(), found->ai_addr, found->ai_addrlen) != 0 || ::listen(descriptor(), SOMAXCONN) != 0 ||
        ::getsockname(descriptor(), reinterpret_cast<sockaddr*>(&address), &size) != 0) {
        throw refusal(std::generic_category().message(errno));
    }
    const auto [boundHost, boundPort] = nameOfAddress(address, size);
    port_ = std::stoi(boundPort);
    address_ = boundHost + ":" + boundPort;
}

std::optional<Connection> Listener::accept() const {
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    Socket socket(::accept4(descriptor(), reinterpret_cast<sockaddr*>(&address), &size, SOCK_CLOEXEC));
    if (socket.descriptor() < 0) {
        return std::nullopt;
    }
    const auto [host, port] = nameOfAddress(address, size);
    return Connection(std::move(socket), host + ":" + port);
}

void waitForAny(const std::vector<int>& descriptors) {
    std::vector<pollfd> watched;
    watched.reserve(descriptors.size());
    for (const int descriptor : descriptors) {
        watched.push_back({.fd = descriptor, .events = POLLIN});
    }
    ::poll(watched.data(), watched.size(), 100);
}

} // namespace paceline::service
