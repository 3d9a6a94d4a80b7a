#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace paceline::service {

/// Owns a socket.
class Socket {
public:
    explicit Socket(int descriptor = -1) : descriptor_(descriptor) {}
    Socket(Socket&& other) noexcept;
    Socket& operator=(Socket&& other) noexcept;
    ~Socket();

    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

/// A script's TCP connection. No call waits for the script.
class Connection {
public:
    enum class State {
        Open,
        Closed, ///< By the script, in the ordinary way.
        Broken,
    };

    Connection(Socket socket, std::string peer);

    /// Adds what has arrived to `received`.
    void receive();
    /// A script that does not read its replies breaks the connection.
    void send(std::string_view text);

    /// Whether a process of this user, on this machine, holds the other end.
    [[nodiscard]] bool isOfOwnUser() const;

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const std::string& peer() const { return peer_; }
    [[nodiscard]] int descriptor() const { return socket_.descriptor(); }
    /// Whether `received` has waited so long that no more of its message is on the way.
    [[nodiscard]] bool hasSettled() const;

    std::string received;

private:
    Socket socket_;
    std::string peer_;
    State state_ = State::Open;
    std::chrono::steady_clock::time_point firstArrival_;
};

class Listener {
public:
    /// Port 0 takes any free one. Throws InputError if it cannot listen there.
    Listener(const std::string& host, int port);

    /// Nothing if nobody is waiting.
    [[nodiscard]] std::optional<Connection> accept() const;
    [[nodiscard]] int descriptor() const { return socket_.descriptor(); }
    [[nodiscard]] int port() const { return port_; }
    /// As in 127.0.0.1:12315.
    [[nodiscard]] const std::string& address() const { return address_; }
    [[nodiscard]] bool isLoopback() const { return address_.starts_with("127.") || address_.starts_with("[::1]"); }

private:
    Socket socket_;
    int port_ = 0;
    std::string address_;
};

/// Returns when one of the sockets has news, or after a tenth of a second.
void waitForAny(const std::vector<int>& descriptors);

} // namespace paceline::service
