#pragma once

#include "learning/job/job.h"

namespace paceline {

/// Records how much processor and memory a run's process takes, and how fast its steps go.
class UsageMeter {
public:
    /// Starts a new interval, so that a pause counts for nothing.
    void restart(const Job& job, double seconds);
    /// Sends a `usage` record if one is due at this reading of the run's clock.
    void sample(const Job& job, double seconds, EventSink& events);
    /// Sends the last record, and adds the totals to `results`.
    void finish(const Job& job, double seconds, EventSink& events, Json& results);
    void persist(const Archive& archive);

private:
    void record(const Job& job, double seconds, EventSink& events);

    struct Reading {
        double seconds = 0;
        double cpuSeconds = 0;
        double steps = 0;
    };
    static Reading readingOf(const Job& job, double seconds);

    Reading last_;
    double cpuSeconds_ = 0;
    std::int64_t peakMemory_ = 0;
};

} // namespace paceline
