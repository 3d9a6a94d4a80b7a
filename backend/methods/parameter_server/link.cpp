#include "methods/parameter_server/link.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "methods/parameter_server/messages.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace paceline::server {

std::optional<Message> Link::receive(std::chrono::milliseconds patience) {
    auto message = transport_.receive(patience);
    if (message && message->kind == "quit") {
        throw Quit();
    }
    return message;
}

Message Link::await(const std::function<bool(const Message&)>& wanted) {
    if (const auto found = std::ranges::find_if(deferred_, wanted); found != deferred_.end()) {
        Message message = std::move(*found);
        deferred_.erase(found);
        return message;
    }
    while (true) {
        if (auto message = receive(std::chrono::hours(1))) {
            if (wanted(*message)) {
                return std::move(*message);
            }
            deferred_.push_back(std::move(*message));
        }
    }
}

Message Link::next() {
    return await([](const Message&) { return true; });
}

Message Link::nextSoon() {
    constexpr double longestSpin = 300e-6;
    for (const Stopwatch spun; deferred_.empty() && spun.seconds() < longestSpin; std::this_thread::yield()) {
        rest({});
    }
    return next();
}

void Link::rest(std::chrono::milliseconds time) {
    if (auto message = receive(time)) {
        deferred_.push_back(std::move(*message));
    }
}

void serve(Transport& transport, int supervisor, const std::function<void(Link&)>& work) {
    Link link(transport);
    try {
        work(link);
    } catch (const Link::Quit&) {
        return;
    } catch (const std::exception& exception) {
        link.send(supervisor, pack("failure", Failure{transport.rank(), explain(exception).serialise()}));
    }
}

bool serveInline(Transport& transport, int supervisor, const std::function<Snapshot(const Message&)>& answer) {
    return transport.handleInline([&transport, supervisor, answer, works = true](const Message& request) mutable {
        if (std::exchange(works, false) && request.kind != "quit") {
            serve(transport, supervisor, [&](Link& link) {
                link.reply(request, answer(request));
                works = true;
            });
        }
    });
}

} // namespace paceline::server
