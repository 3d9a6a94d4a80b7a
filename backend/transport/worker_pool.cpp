#include "transport/worker_pool.h"

#include "core/error.h"
#include "transport/ranks.h"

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

WorkerPool::WorkerPool(int workers, const HandlerFactory& makeHandler, const Connector& connect,
                       const std::string& name)
    : workers_(workers), crews_(Ranks::current().size()) {
    std::vector<int> homes = {0};
    for (int rank = 0; rank < std::ssize(crews_); ++rank) {
        homes.insert(homes.end(), workers, rank);
    }
    ends_ = connect ? connect(workers + 1) : Ranks::current().connect(name, homes);
    for (int end = 1; end < std::ssize(ends_); ++end) {
        crews_[homes[end]].idle.push_back(end);
        if (ends_[end]) {
            threads_.emplace_back(serveTasks, std::ref(*ends_[end]), makeHandler);
        }
    }
}

WorkerPool::~WorkerPool() {
    for (int end = 1; end < std::ssize(ends_); ++end) {
        if (ends_[end]) {
            ends_[end]->send(end, {"quit"});
        }
    }
}

void WorkerPool::submit(Message task, int client) {
    Crew& crew = crews_[Ranks::current().ownerOf(client)];
    crew.waiting.emplace_back(submitted_++, std::move(task));
    deal(crew);
}

void WorkerPool::deal(Crew& crew) {
    for (; !crew.idle.empty() && !crew.waiting.empty(); crew.idle.pop_back(), crew.waiting.pop_front()) {
        taskOf_[crew.idle.back()] = crew.waiting.front().first;
        ends_[0]->send(crew.idle.back(), std::move(crew.waiting.front().second));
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
        Crew& crew = crews_.at((reply->sender - 1) / workers_);
        crew.idle.push_back(reply->sender);
        replies_[taskOf_.at(crew.idle.back())] = std::move(*reply);
        deal(crew);
    }
    auto ready = replies_.extract(taken_);
    if (!ready) {
        return std::nullopt;
    }
    ++taken_;
    return std::move(ready.mapped());
}

} // namespace paceline
