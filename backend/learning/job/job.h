#pragma once

#include "base/error.h"
#include "base/events.h"
#include "base/files.h"
#include "base/process_usage.h"
#include "base/snapshot.h"
#include "base/stopwatch.h"

namespace paceline {

class Experiment;
class History;
class Recorder;

/// What a job reports to.
struct RunContext {
    EventSink& events;
    /// Runs while the job works, and goes on from its old reading after a resume. A job may hold it.
    Stopwatch& clock;
    /// Where the job saves its weights.
    Path folder;
    /// For a job whose script names the run and rewrites its points. Null outside the runner.
    History* history = nullptr;
    Recorder* recorder = nullptr;
    std::int64_t run = 0;
};

/// Thrown to end a run as stopped, with a reason if nobody asked for that.
struct JobStopped : Error {
    explicit JobStopped(Text reason = {}) : Error(std::move(reason)) {}
};

/// The work of one run, in slices between which it can be paused, checkpointed or stopped.
/// A constructor refuses what it cannot do with an InputError, and has no other effect.
class Job {
public:
    virtual ~Job() = default;

    /// Of what the job has read. A run goes on only with the same.
    [[nodiscard]] virtual std::string fingerprint() const { return {}; }
    /// Comes before the first slice in each process.
    virtual void open(RunContext& /*context*/, bool /*isNew*/) {}
    /// Does a slice of work, ideally well under a second. False once there is none left.
    virtual bool advance(RunContext& context) = 0;
    /// The engine fills in the time left.
    [[nodiscard]] virtual Progress progress() const = 0;
    /// Nothing if the work is done out of sight.
    [[nodiscard]] virtual std::optional<ProcessUsage> usage() const { return std::nullopt; }

    /// False if another program has the state. The run then keeps all its points, and its results as they come.
    [[nodiscard]] virtual bool hasCheckpoints() const { return false; }
    /// Everything that advance() depends on, so that a restored job ends with the same weights.
    virtual void persist(const Archive& /*archive*/) {}

    /// Evaluates and saves the final model, and returns the results. The engine adds `train_seconds`.
    virtual Json finish(RunContext& context) = 0;
    /// Adds to the results of finish() what they would be without a model.
    virtual void addBaselines(Json& /*results*/, EventSink& /*events*/) const {}
    /// The results of a run that stops early.
    [[nodiscard]] virtual Json resultsSoFar() const = 0;
    /// Comes after the last checkpoint of a run that stops early, and saves what there is. No slice follows.
    virtual void stop(RunContext& context) = 0;
    /// For work that goes on between the slices.
    virtual void setPaused(bool /*isPaused*/) {}
    /// Follows the rates set by hand in `experiment`, if the job has a rate to set.
    virtual void takeManualRates(const Experiment& /*experiment*/) {}
};

} // namespace paceline
