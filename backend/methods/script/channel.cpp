#include "methods/script/channel.h"

#include "methods/script/messages.h"

#include <QDeadlineTimer>

namespace paceline::script {

Channel::Channel(qintptr descriptor) {
    socket_.setSocketDescriptor(descriptor);
}

std::optional<std::string> Channel::nextLine(int milliseconds) {
    while (!socket_.canReadLine() && socket_.state() == QLocalSocket::ConnectedState &&
           socket_.waitForReadyRead(milliseconds)) {
        if (std::cmp_greater(socket_.bytesAvailable(), longestChannelLine) && !socket_.canReadLine()) {
            socket_.skip(socket_.bytesAvailable()); // Its end is then noted as a line that makes no sense.
        }
    }
    return socket_.canReadLine() ? std::optional(socket_.readLine().toStdString()) : std::nullopt;
}

void Channel::send(std::string_view text) {
    if (!text.empty() && socket_.state() == QLocalSocket::ConnectedState) {
        socket_.write(QByteArrayView(text).toByteArray());
        socket_.flush();
    }
}

bool Channel::drain(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    while (socket_.bytesToWrite() > 0 && !deadline.hasExpired() && socket_.waitForBytesWritten(milliseconds)) {
    }
    return socket_.bytesToWrite() == 0;
}

std::size_t Channel::read(std::span<std::byte> bytes, int milliseconds) {
    if (socket_.bytesAvailable() == 0 && socket_.state() == QLocalSocket::ConnectedState) {
        socket_.waitForReadyRead(milliseconds);
    }
    return socket_.bytesAvailable() > 0 ? socket_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) : 0;
}

void Channel::pump(Tracker& tracker, int milliseconds, bool holdsLast) {
    const Stopwatch watch;
    while (const auto line = nextLine(milliseconds)) {
        const std::string answer = tracker.take(*line);
        if (holdsLast && tracker.ending()) {
            return;
        }
        send(answer);
        if (watch.seconds() > 0.05) {
            return;
        }
    }
}

} // namespace paceline::script
