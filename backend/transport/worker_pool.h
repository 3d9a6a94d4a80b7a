#pragma once

#include "transport/transport.h"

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

/// The server's side of a few workers that serve many clients. A task goes to whichever worker is free, and the
/// replies come out in the order of the tasks, so that no result depends on the number of workers or their speed.
class WorkerPool {
public:
    using HandlerFactory = std::function<std::unique_ptr<TaskHandler>()>;
    using Connector = std::function<std::vector<std::unique_ptr<Transport>>(int ranks)>;

    /// Each worker calls `makeHandler` on its own thread, at its first task.
    WorkerPool(int workers, const HandlerFactory& makeHandler, const Connector& connect = connectThreads);
    /// Abandons the tasks under way.
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    void submit(Message task);
    /// The tasks whose reply has not been taken.
    [[nodiscard]] std::size_t pending() const { return waiting_.size() + dealt_ - taken_; }
    /// The next reply, unless it takes longer than a tenth of a second. Throws Error if a worker has failed.
    std::optional<Message> next();

private:
    void deal();

    /// Rank 0 is the server.
    std::vector<std::unique_ptr<Transport>> ends_;
    std::deque<Message> waiting_;
    std::vector<int> idle_;
    /// The number of the task that each busy worker has, and the replies that came out of turn.
    std::map<int, std::size_t> taskOf_;
    std::map<std::size_t, Message> replies_;
    std::size_t dealt_ = 0;
    std::size_t taken_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace paceline
