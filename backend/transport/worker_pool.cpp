#include "transport/worker_pool.h"

#include "base/error.h"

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

WorkerPool::WorkerPool(Ranks& ranks, int workers, const HandlerFactory& makeHandler, const std::string& name)
    : ranks_(ranks), workers_(workers), byRank_(ranks.size()) {
    std::vector<int> homes = {0};
    for (int rank = 0; rank < std::ssize(byRank_); ++rank) {
        homes.insert(homes.end(), workers, rank);
    }
    ends_ = ranks.connect(name, homes);
    for (int end = 1; end < std::ssize(ends_); ++end) {
        byRank_[homes[end]].idle.push_back(end);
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
    RankWorkers& rankWorkers = byRank_[ranks_.ownerOf(client)];
    rankWorkers.waiting.emplace_back(submitted_++, std::move(task));
    deal(rankWorkers);
}

void WorkerPool::deal(RankWorkers& rankWorkers) {
    for (; !rankWorkers.idle.empty() && !rankWorkers.waiting.empty();
         rankWorkers.idle.pop_back(), rankWorkers.waiting.pop_front()) {
        taskOf_[rankWorkers.idle.back()] = rankWorkers.waiting.front().first;
        ends_[0]->send(rankWorkers.idle.back(), std::move(rankWorkers.waiting.front().second));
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
        RankWorkers& rankWorkers = byRank_.at((reply->sender - 1) / workers_);
        rankWorkers.idle.push_back(reply->sender);
        replies_[taskOf_.at(rankWorkers.idle.back())] = std::move(*reply);
        deal(rankWorkers);
    }
    auto ready = replies_.extract(taken_);
    if (!ready) {
        return std::nullopt;
    }
    ++taken_;
    return std::move(ready.mapped());
}

} // namespace paceline
