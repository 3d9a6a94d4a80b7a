#pragma once

#include "methods/script/tracker.h"

#include <QLocalSocket>

namespace paceline::script {

/// The stream of lines to and from the Python package.
class Channel {
public:
    /// Takes a connected socket.
    explicit Channel(qintptr descriptor);

    /// Waits that long at most. Nothing while no line is complete.
    std::optional<std::string> nextLine(int milliseconds);
    void send(std::string_view text);
    /// Whether all that was sent has left within that time.
    bool drain(int milliseconds);
    /// Reads bytes that are no line, and returns how many. If none has come, it waits that long.
    std::size_t read(std::span<std::byte> bytes, int milliseconds);
    /// Has `tracker` take the lines that arrive in about that time, and answers them. With `holdsLast`, it leaves the
    /// end of the run unanswered, and takes nothing after it.
    void pump(Tracker& tracker, int milliseconds, bool holdsLast = false);
    /// False once the script has closed it, and every line has been taken.
    [[nodiscard]] bool isOpen() const {
        return socket_.state() == QLocalSocket::ConnectedState || socket_.canReadLine();
    }

private:
    QLocalSocket socket_;
};

} // namespace paceline::script
