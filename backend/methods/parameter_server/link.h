#pragma once

#include "transport/transport.h"

#include <deque>
#include <functional>

namespace paceline::server {

/// One rank's end of the transport, with selective waiting. Any wait throws Quit on the message "quit", which is how
/// every rank can be ended wherever it is.
class Link {
public:
    struct Quit : std::exception {};

    explicit Link(Transport& transport) : transport_(transport) {}

    void send(int receiver, Message message) { transport_.send(receiver, std::move(message)); }
    void reply(const Message& request, Snapshot body = {}) { send(request.sender, {"reply", std::move(body)}); }

    /// The oldest message that is `wanted`. The others stay, in order, for later.
    Message await(const std::function<bool(const Message&)>& wanted);
    Message next();
    /// The same for one that is about to come. A thread that sleeps may wake on another core, with cold caches.
    Message nextSoon();
    /// Lets time pass. Even with no time it notices a "quit".
    void rest(std::chrono::milliseconds time);

private:
    std::optional<Message> receive(std::chrono::milliseconds patience);

    Transport& transport_;
    std::deque<Message> deferred_;
};

/// Runs a rank's `work` until "quit". If it throws, `supervisor` gets a "failure".
void serve(Transport& transport, int supervisor, const std::function<void(Link&)>& work);
/// The same for a rank that only replies, with no thread of its own. False if the transport cannot do that.
bool serveInline(Transport& transport, int supervisor, const std::function<Snapshot(const Message&)>& answer);

} // namespace paceline::server
