#pragma once

#include "base/snapshot.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace paceline {

/// Named fields of plain bytes, so that it can cross threads without a copy and machines without a translation.
struct Message {
    std::string kind;
    Snapshot body;
    /// The transport fills it in.
    int sender = 0;
};

/// One rank's end of the links between a server and its workers. Messages from one sender arrive in order.
class Transport {
public:
    virtual ~Transport() = default;

    [[nodiscard]] virtual int rank() const = 0;
    /// Does not wait for the receiver.
    virtual void send(int receiver, Message message) = 0;
    /// The next message from anyone, unless none comes in time.
    virtual std::optional<Message> receive(std::chrono::milliseconds patience) = 0;

    using Handler = std::function<void(const Message&)>;
    /// In place of receive(): each sender's own thread calls `handler`, for one message at a time. Set it before
    /// anything is sent. False, with no effect, if a sender may be in another process.
    virtual bool handleInline(const Handler& /*handler*/) { return false; }
};

/// The ends of a transport between threads of this process, by rank.
std::vector<std::unique_ptr<Transport>> connectThreads(int ranks);

template <typename Content>
Message pack(std::string kind, Content content) {
    return {std::move(kind), snapshotOf(content)};
}

template <typename Content>
Content unpack(const Message& message) {
    Content content;
    restore(content, message.body);
    return content;
}

} // namespace paceline
