#pragma once

#include "base/events.h"
#include "base/files.h"
#include "base/snapshot.h"
#include "base/stopwatch.h"

namespace paceline {

class Experiment;

/// What a job reports to.
struct RunContext {
    EventSink& events;
    /// Runs while the job works, and goes on from its old reading after a resume. A job may hold it.
    Stopwatch& clock;
    /// Where the job saves its weights.
    Path folder;
};

/// The work of one run, in slices between which it can be paused, checkpointed or stopped.
/// A constructor refuses what it cannot do with an InputError, and has no other effect.
class Job {
public:
    virtual ~Job() = default;

    /// Does a slice of work, ideally well under a second. False once there is none left.
    virtual bool advance(RunContext& context) = 0;
    /// Everything that advance() depends on, so that a restored job ends with the same weights.
    virtual void persist(const Archive& archive) = 0;
    /// The engine fills in the time left.
    [[nodiscard]] virtual Progress progress() const = 0;

    /// Evaluates and saves the final model, and returns the results. The engine adds `train_seconds`.
    virtual Json finish(RunContext& context) = 0;
    /// The results of a run that stops early.
    [[nodiscard]] virtual Json resultsSoFar() const = 0;

    /// Comes after the last checkpoint of a run that stops early. The job is not used again.
    virtual void saveWeightsSoFar(const RunContext& context) = 0;
    /// Follows the rates set by hand in `experiment`, if the job has a rate to set.
    virtual void takeManualRates(const Experiment& /*experiment*/) {}
};

} // namespace paceline
