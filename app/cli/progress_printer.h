#pragma once

#include "base/stopwatch.h"
#include "data/io/input_file.h"
#include "history/history.h"

#include <thread>

namespace paceline::cli {

/// One line of progress on standard error: rewritten in place on a terminal, and every few seconds into a log.
class StatusLine {
public:
    ~StatusLine() { clear(); }

    void show(const std::string& line);
    void clear();

private:
    Stopwatch sinceLogged_;
    bool shown_ = false;
};

ReadProgress readingShownOn(StatusLine& status);

/// Prints a run's log and progress from the history for as long as it lives.
class ProgressPrinter {
public:
    /// Log lines up to event `after` are left out.
    ProgressPrinter(const Path& home, RunId run, EventNumber after);

private:
    std::jthread thread_;
};

} // namespace paceline::cli
