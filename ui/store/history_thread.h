#pragma once

#include "base/stopwatch.h"
#include "history/history.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace paceline {

/// Does jobs on the history in order, on a thread and a connection of its own. Its destructor waits for them.
class HistoryThread final : public QObject {
public:
    /// What to do with a job's result, back on the window's thread. May be empty.
    using Reply = std::function<void()>;
    using Job = std::function<Reply(History&)>;
    using FailureHandler = std::function<void(const QString& reason)>;

    explicit HistoryThread(Path home);

    void submit(Job job, FailureHandler onFailure);

private:
    Path home_;
    Stopwatch sinceOpened_;
    std::unique_ptr<History> history_;
    QThreadPool pool_;
};

} // namespace paceline
