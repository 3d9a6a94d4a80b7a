#pragma once

#include "transport/ranks.h"

#include <deque>
#include <functional>
#include <map>
#include <thread>

namespace paceline {

/// What a worker does with a task. One lives on each worker's thread.
class TaskHandler {
public:
    /// A long task calls this between its steps. It throws once the pool is closing.
    using Heartbeat = std::function<void()>;

    virtual ~TaskHandler() = default;
    virtual Message handle(const Message& task, const Heartbeat& heartbeat) = 0;
};

/// The server's side of a few workers that serve many clients. A task goes to a free worker of its rank, and the
/// replies come out in the order of the tasks, so that no result depends on the number of workers or their speed.
class WorkerPool {
public:
    using HandlerFactory = std::function<std::unique_ptr<TaskHandler>()>;

    /// Starts `workers` on this rank; every rank makes the pool of that `name`, and only rank 0 uses it.
    /// Each worker calls `makeHandler` on its own thread, at its first task.
    WorkerPool(Ranks& ranks, int workers, const HandlerFactory& makeHandler, const std::string& name = "clients");
    /// Abandons the tasks under way.
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// For a worker on the rank that has the rows of `client`.
    void submit(Message task, int client = 0);
    /// The tasks whose reply has not been taken.
    [[nodiscard]] std::size_t pending() const { return submitted_ - taken_; }
    /// The next reply, unless it takes longer than a tenth of a second. Throws Error if a worker has failed.
    std::optional<Message> next();

private:
    /// One rank's workers.
    struct RankWorkers {
        /// Each with its number.
        std::deque<std::pair<std::size_t, Message>> waiting;
        std::vector<int> idle;
    };

    void deal(RankWorkers& rankWorkers);

    const Ranks& ranks_;
    int workers_;
    /// End 0 is the server, and the workers follow rank by rank.
    std::vector<std::unique_ptr<Transport>> ends_;
    std::vector<RankWorkers> byRank_;
    /// The number of the task that each busy worker has, and the replies that came out of turn.
    std::map<int, std::size_t> taskOf_;
    std::map<std::size_t, Message> replies_;
    std::size_t submitted_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace paceline
