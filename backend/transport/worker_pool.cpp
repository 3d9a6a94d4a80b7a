#include "transport/worker_pool.h"

#include "core/error.h"

namespace paceline {
namespace {

using namespace std::chrono_literals;

struct PoolClosing : std::exception {};

struct WorkerFailure {
    std::string text;

    void persist(const Archive& archive) { archive.field("text", text); }
};

void serveTasks(Transport& transport, const WorkerPool::HandlerFactory& makeHandler) {
    // A busy worker gets no further task, so whatever arrives is the order to quit.
    const TaskHandler::Heartbeat heartbeat = [&transport] {
        if (transport.receive(0ms)) {
            throw PoolClosing();
        }
    };
    std::unique_ptr<TaskHandler> handler;
    try {
        for (auto task = transport.receive(1h); !task || task->kind != "quit"; task = transport.receive(1h)) {
            if (task) {
                handler = handler ? std::move(handler) : makeHandler();
                transport.send(0, handler->handle(*task, heartbeat));
            }
        }
    } catch (const PoolClosing&) {
        return;
    } catch (const std::exception& exception) {
        transport.send(0, pack("failure", WorkerFailure{explain(exception).serialise()}));
    }
}

} // namespace

WorkerPool::WorkerPool(int workers, const HandlerFactory& makeHandler, const Connector& connect)
    : ends_(connect(workers + 1)) {
    for (int rank = 1; rank <= workers; ++rank) {
        threads_.emplace_back(serveTasks, std::ref(*ends_[rank]), makeHandler);
        idle_.push_back(rank);
    }
}

WorkerPool::~WorkerPool() {
    for (int rank = 1; rank < std::ssize(ends_); ++rank) {
        ends_[0]->send(rank, {"quit"});
    }
}

void WorkerPool::submit(Message task) {
    waiting_.push_back(std::move(task));
    deal();
}

void WorkerPool::deal() {
    for (; !idle_.empty() && !waiting_.empty(); idle_.pop_back(), waiting_.pop_front()) {
        taskOf_[idle_.back()] = dealt_++;
        ends_[0]->send(idle_.back(), std::move(waiting_.front()));
    }
}

std::optional<Message> WorkerPool::next() {
    // Whatever has arrived is fetched first, so that no worker idles while the server adds up a backlog.
    while (auto reply = ends_[0]->receive(replies_.contains(taken_) ? 0ms : 100ms)) {
        if (reply->kind == "failure") {
            throw Error(Text::tr("Worker %1 failed. %2")
                            .arg(reply->sender)
                            .arg(Text::deserialise(unpack<WorkerFailure>(*reply).text)));
        }
        idle_.push_back(reply->sender);
        replies_[taskOf_.at(idle_.back())] = std::move(*reply);
        deal();
    }
    auto ready = replies_.extract(taken_);
    if (!ready) {
        return std::nullopt;
    }
    ++taken_;
    return std::move(ready.mapped());
}

} // namespace paceline
