#include "service/connection.h"

#include "base/platform/sockets.h"

#include <QThread>

namespace paceline::service {

constexpr qint64 mostBufferedBytes = 1 << 20;

std::string nameOfAddress(const QHostAddress& address, int port) {
    const std::string host = address.toString().toStdString();
    return (address.protocol() == QHostAddress::IPv6Protocol ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

Connection::Connection(QTcpSocket* socket)
    : socket_(socket), peer_(nameOfAddress(socket->peerAddress(), socket->peerPort())) {
    socket->setParent(nullptr);
    socket->setReadBufferSize(mostBufferedBytes);
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    // A step may take any time, so only probes can tell that a script's machine has gone: within a minute.
    socket->setSocketOption(QTcpSocket::KeepAliveOption, 1);
    socket->setSocketOption(QTcpSocket::KeepAliveIdleOption, 30);
    socket->setSocketOption(QTcpSocket::KeepAliveIntervalOption, 10);
    socket->setSocketOption(QTcpSocket::KeepAliveCountOption, 3);
    const int copy = duplicateDescriptor(static_cast<int>(socket->socketDescriptor()));
    state_ = keptOpen_->open(copy, QFile::ReadOnly, QFile::AutoCloseHandle) ? State::Open : State::Broken;
}

void Connection::receive(int milliseconds) {
    if (state_ != State::Open) {
        return;
    }
    if (socket_->bytesAvailable() > 0 || socket_->waitForReadyRead(milliseconds)) {
        sinceFirstArrival_ = received.empty() ? Stopwatch() : sinceFirstArrival_;
        received += socket_->read(4096).toStdString();
    } else if (socket_->state() != QTcpSocket::ConnectedState) {
        state_ = socket_->error() == QTcpSocket::RemoteHostClosedError ? State::Closed : State::Broken;
    }
}

void Connection::send(std::string_view text) {
    socket_->write(QByteArrayView(text).toByteArray());
    socket_->flush();
    state_ = socket_->bytesToWrite() > mostBufferedBytes ? State::Broken : state_;
}

void Connection::moveHere() {
    socket_->moveToThread(QThread::currentThread());
}

bool Connection::isOfOwnUser() const {
    return peerIsOwnUser(keptOpen_->handle());
}

} // namespace paceline::service
