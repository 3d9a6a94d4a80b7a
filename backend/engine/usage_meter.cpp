#include "engine/usage_meter.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline {

UsageMeter::Reading UsageMeter::readingOf(const Job& job, double seconds) {
    const Json counts = job.resultsSoFar();
    const bool hasSteps = counts.contains("total_steps") && counts["total_steps"].is_number();
    return {seconds, job.usage().value_or(ProcessUsage()).cpuSeconds,
            hasSteps ? counts["total_steps"].get<double>() : 0.0};
}

void UsageMeter::restart(const Job& job, double seconds) {
    last_ = readingOf(job, seconds);
}

void UsageMeter::sample(const Job& job, double seconds, EventSink& events) {
    // The interval grows with the run, so that a week's takes a few thousand records.
    if (seconds - last_.seconds >= std::max(1.0, seconds / 500)) {
        record(job, seconds, events);
    }
}

void UsageMeter::record(const Job& job, double seconds, EventSink& events) {
    const Reading before = std::exchange(last_, readingOf(job, seconds));
    const ProcessUsage usage = job.usage().value_or(ProcessUsage());
    if (usage.memoryBytes == 0) {
        return;
    }
    const double interval = std::max(seconds - before.seconds, 1e-6);
    cpuSeconds_ += last_.cpuSeconds - before.cpuSeconds;
    peakMemory_ = std::max(peakMemory_, usage.peakMemoryBytes);
    Json content;
    content["seconds"] = seconds;
    content["cores"] = std::round((last_.cpuSeconds - before.cpuSeconds) / interval * 100) / 100;
    content["memory_bytes"] = usage.memoryBytes;
    if (last_.steps > 0) {
        content["steps_per_second"] = (last_.steps - before.steps) / interval;
    }
    if (usage.gpuMemoryBytes > 0) {
        content["gpu"] = usage.gpuShare;
        content["gpu_memory_bytes"] = usage.gpuMemoryBytes;
    }
    events.record("usage", content);
}

void UsageMeter::finish(const Job& job, double seconds, EventSink& events, Json& results) {
    record(job, seconds, events);
    if (peakMemory_ > 0) {
        if (last_.steps > 0) {
            results["steps_per_second"] = last_.steps / seconds;
        }
        results["cpu_seconds"] = cpuSeconds_;
        results["peak_memory_bytes"] = peakMemory_;
    }
}

void UsageMeter::persist(const Archive& archive) {
    archive.field("cpu_seconds", cpuSeconds_);
    archive.field("peak_memory", peakMemory_);
}

} // namespace paceline
