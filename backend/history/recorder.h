#pragma once

#include "history/history.h"
#include "history/stored_event.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

namespace paceline {

/// Writes a run's events to the history ten times a second, from a thread of its own, so that training never waits
/// for the disk. The same thread fetches requests to pause or stop. Once a write has failed, nothing more is
/// written, and request() and flush() throw that failure.
class Recorder final : public EventSink {
public:
    Recorder(const Path& home, RunId run);
    /// Writes what is left, if it can.
    ~Recorder() override;

    void add(const Series& series, const Point& point) override;
    void record(const std::string& name, const Json& content) override;
    void log(LogLevel level, const Text& text) override;
    EventNumber mark() override;
    void rewind(EventNumber mark) override;

    /// Rewinds, and stores `events` again with new numbers. No crash can part the two.
    void rewrite(EventNumber mark, std::vector<StoredEvent> events);

    void setProgress(Progress progress);
    [[nodiscard]] Request request() const;
    /// Whether somebody has set a rate by hand since the last call.
    bool takeRateRequest() { return hasRateRequest_.exchange(false); }
    /// Returns once every event so far would survive a power cut.
    void flush();

private:
    enum class Durability { Crash, PowerCut };

    void sealPoints();
    void write(Durability durability);
    void throwIfFailed() const;

    const RunId run_;

    std::mutex historyMutex_;
    History history_;

    /// Guards the four members below. Never held while writing.
    std::mutex bufferMutex_;
    EventNumber lastNumber_;
    std::map<Series, std::vector<Point>> openPoints_;
    std::vector<StoredEvent> unwritten_;
    std::optional<Progress> progress_;

    std::atomic<Request> request_ = Request::None;
    std::atomic<bool> hasRateRequest_ = false;
    std::exception_ptr failure_;
    std::atomic<bool> failed_ = false;
    std::jthread writer_;
};

} // namespace paceline
