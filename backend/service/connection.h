#pragma once

#include "base/stopwatch.h"

#include <QFile>
#include <QTcpSocket>

#include <memory>

namespace paceline::service {

/// As in 127.0.0.1:12315.
std::string nameOfAddress(const QHostAddress& address, int port);

/// A script's TCP connection.
class Connection {
public:
    enum class State {
        Open,
        Closed, ///< By the script.
        Broken,
    };

    explicit Connection(QTcpSocket* socket);

    /// Adds what has arrived to `received`. If nothing has, it waits that long for it.
    void receive(int milliseconds = 0);
    /// Never waits. A script that does not read its replies breaks the connection.
    void send(std::string_view text);
    /// One thread lets go of the connection, and then another takes it.
    void letGo() { socket_->moveToThread(nullptr); }
    void moveHere();

    [[nodiscard]] bool isOfOwnUser() const;
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const std::string& peer() const { return peer_; }
    /// Whether `received` has waited so long that no more of its message is on the way.
    [[nodiscard]] bool hasSettled() const { return state_ != State::Open || sinceFirstArrival_.seconds() > 0.5; }

    std::string received;

private:
    std::unique_ptr<QTcpSocket> socket_;
    /// Qt closes a socket once the script has closed its half, but the package takes that to mean that its run is
    /// stored.
    std::unique_ptr<QFile> keptOpen_ = std::make_unique<QFile>();
    std::string peer_;
    State state_ = State::Open;
    Stopwatch sinceFirstArrival_;
};

} // namespace paceline::service
