#include "history/recorder.h"

#include <utility>

namespace paceline {
namespace {

constexpr auto writeInterval = std::chrono::milliseconds(100);
constexpr std::size_t mostPointsInEvent = 4096;

} // namespace

Recorder::Recorder(const Path& home, RunId run)
    : run_(run), history_(home), lastNumber_(lastEventNumber(history_.database(), run)) {
    writer_ = std::jthread([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any stopped;
        std::unique_lock lock(mutex);
        while (!stopped.wait_for(lock, stop, writeInterval, [&stop] { return stop.stop_requested(); })) {
            write(Durability::Crash);
        }
        write(Durability::Crash);
    });
}

Recorder::~Recorder() = default;

void Recorder::add(const Series& series, const Point& point) {
    const std::scoped_lock lock(bufferMutex_);
    std::vector<Point>& points = openPoints_[series];
    points.push_back(point);
    if (points.size() == mostPointsInEvent) {
        sealPoints();
    }
}

void Recorder::record(const std::string& name, const Json& content) {
    const std::scoped_lock lock(bufferMutex_);
    sealPoints();
    unwritten_.push_back(StoredEvent::record(++lastNumber_, name, content));
}

void Recorder::log(LogLevel level, const Text& text) {
    const std::scoped_lock lock(bufferMutex_);
    unwritten_.push_back(StoredEvent::logLine(++lastNumber_, level, text));
}

EventNumber Recorder::mark() {
    const std::scoped_lock lock(bufferMutex_);
    sealPoints();
    return lastNumber_;
}

void Recorder::rewind(EventNumber mark) {
    const std::scoped_lock lock(bufferMutex_);
    sealPoints();
    unwritten_.push_back(StoredEvent::rewind(++lastNumber_, mark));
}

void Recorder::rewrite(EventNumber mark, std::vector<StoredEvent> events) {
    const std::scoped_lock lock(bufferMutex_);
    sealPoints();
    unwritten_.push_back(StoredEvent::rewind(++lastNumber_, mark));
    for (StoredEvent& event : events) {
        event.number = ++lastNumber_;
        unwritten_.push_back(std::move(event));
    }
}

void Recorder::setProgress(Progress progress) {
    const std::scoped_lock lock(bufferMutex_);
    progress_ = std::move(progress);
}

Request Recorder::request() const {
    throwIfFailed();
    return request_;
}

void Recorder::flush() {
    write(Durability::PowerCut);
    throwIfFailed();
}

void Recorder::throwIfFailed() const {
    if (failed_) {
        std::rethrow_exception(failure_);
    }
}

void Recorder::sealPoints() {
    for (const auto& [series, points] : openPoints_) {
        unwritten_.push_back(StoredEvent::points(++lastNumber_, series, points));
    }
    openPoints_.clear();
}

void Recorder::write(Durability durability) {
    const std::scoped_lock historyLock(historyMutex_);
    if (failed_) {
        return;
    }
    std::unique_lock bufferLock(bufferMutex_);
    sealPoints();
    const std::vector<StoredEvent> events = std::exchange(unwritten_, {});
    const std::optional<Progress> progress = std::exchange(progress_, std::nullopt);
    bufferLock.unlock();
    try {
        const Database& database = history_.database();
        const RunRecord current = history_.run(run_);
        request_ = current.request;
        hasRateRequest_ = current.rateRequest.has_value();
        if (events.empty() && !progress && durability == Durability::Crash) {
            return;
        }
        // A commit at FULL syncs the whole log, earlier commits included. Progress makes sure that there is one.
        database.execute(durability == Durability::PowerCut ? "PRAGMA synchronous = FULL"
                                                            : "PRAGMA synchronous = NORMAL");
        Transaction transaction(database, Transaction::Mode::Write);
        storeEvents(database, run_, events);
        history_.setProgress(run_, progress.value_or(current.progress));
        transaction.commit();
    } catch (const std::exception&) {
        failure_ = std::current_exception();
        failed_ = true;
    }
}

} // namespace paceline
