#include "engine/runner.h"

#include "engine/tuned_study.h"
#include "engine/usage_meter.h"
#include "experiment/rate_changes.h"
#include "history/checkpoint_file.h"
#include "history/derived_runs.h"
#include "history/input_records.h"
#include "history/kept_files.h"
#include "history/recorder.h"
#include "history/run_abilities.h"
#include "history/run_queries.h"
#include "inputs/moved_inputs.h"
#include "inputs/pinned_inputs.h"
#include "transport/ranks.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

/// The run has done no work since its checkpoint, so nothing is wrong with the run itself.
struct ResumeRefused : InputError {
    using InputError::InputError;
};

/// Drives one job: checkpoints, progress, and requests to pause or stop.
class Runner {
public:
    Runner(History& history, RunId id, Ranks& ranks, PreparedRun prepared, const std::atomic<bool>& interrupted)
        : history_(history), ranks_(ranks), record_(history.run(id)),
          experiment_(settingsWithKeptFiles(history, record_)), job_(std::move(prepared)), interrupted_(interrupted),
          recorder_(history.home(), id), context_{recorder_, clock_, history.runFolder(id), &history, &recorder_, id} {}

    Status run() {
        try {
            if (!job_) {
                job_ = prepareRun(
                    experiment_, ranks_, [this](double fraction) { whileReading(fraction); },
                    record_.fingerprint.empty() ? Start::New : Start::Again);
            }
            clock_.runFrom(0);
            record_.fingerprint.empty() ? begin() : resume();
        } catch (const InputError& error) {
            std::string moves;
            const bool wasMoved = settleMove(history_, record_.id, false);
            for (const std::string& key : missingInputs(history_, history_.run(record_.id))) {
                moves += " --set " + key + "=PATH";
            }
            const Text reason =
                (wasMoved && job_ ? Text::tr("What was read at the new path is not the data that the run began with.")
                                  : error.text())
                    .then(moves.empty() ? Text()
                                        : Text::tr("If it has moved, “%1” goes on with it.")
                                              .arg("paceline resume " + std::to_string(record_.id) + moves));
            if (std::filesystem::exists(checkpointPath())) {
                throw ResumeRefused(reason);
            }
            throw InputError(reason);
        }
        settleMove(history_, record_.id, true);
        keepInputFiles(history_, record_.id, experiment_);
        job_->open(context_, record_.fingerprint.empty());
        if (job_->hasCheckpoints()) {
            // Only now are the results of the last stop out of date.
            history_.setResults(record_.id, Json::object());
            return work();
        }
        try {
            return work();
        } catch (const Error&) {
            storeResultsSoFar();
            throw;
        }
    }

private:
    [[nodiscard]] Path checkpointPath() const { return context_.folder / runFile::checkpoint; }
    [[nodiscard]] Request request() const { return interrupted_ ? Request::Stop : recorder_.request(); }

    void whileReading(double fraction) {
        recorder_.setProgress({.fraction = record_.progress.fraction,
                               .activity = Text::tr("reading the data, %1%").arg(std::lround(100 * fraction))});
        if (request() == Request::Stop) {
            throw JobStopped();
        }
    }

    void begin() {
        // Only after they have been read, so that no edit slips in between.
        checkPinnedInputs(history_, record_.id, experiment_);
        history_.setFingerprint(record_.id, job_->fingerprint());
    }

    void resume() {
        if (job_->fingerprint() != record_.fingerprint) {
            throw InputError(
                Text::tr("The data in “%1” has changed since the run began. Put the old data back, or start a new run.")
                    .arg(experiment_[keys::data::source] +
                         (experiment_.has(keys::data::test) ? "”, “" + experiment_[keys::data::test] : "")));
        }
        if (!job_->hasCheckpoints()) {
            clock_.runFrom(record_.result("train_seconds").value_or(0));
            return;
        }
        EventNumber mark = 0;
        if (const Path file = latestCheckpoint(history_, record_.id); std::filesystem::exists(file)) {
            const Snapshot snapshot = readCheckpoint(file);
            persist(Archive::restoring(snapshot), mark);
        }
        recorder_.rewind(mark);
        recorder_.log(LogLevel::Info, mark > 0 ? Text::tr("Resumed from the checkpoint.")
                                               : Text::tr("There is no checkpoint, so the run starts over."));
    }

    Status work() {
        const double interval = job_->hasCheckpoints() ? experiment_[keys::checkpointSeconds] : 1;
        double nextCheckpoint = clock_.seconds() + interval;
        double nextReport = 0;
        usage_.restart(*job_, clock_.seconds());
        if (ranks_.size() > 1) {
            recorder_.log(LogLevel::Info, Text::tr("Running on %1 MPI ranks.").arg(ranks_.size()));
        }
        while (job_->advance(context_)) {
            ranks_.check();
            const double now = clock_.seconds();
            if (now >= nextReport) {
                reportProgress();
                usage_.sample(*job_, now, recorder_);
                nextReport = now + 0.1;
            }
            if (request() != Request::None) {
                checkpoint();
                if (!pauseThenGoOn()) {
                    // A script may stay after its last step.
                    return !job_->hasCheckpoints() && job_->progress().fraction == 1 ? finish() : Status::Stopped;
                }
            } else if (now >= nextCheckpoint) {
                checkpoint();
                // However large the state, checkpoints take at most a tenth of the time.
                nextCheckpoint = clock_.seconds() + std::max(interval, 9 * (clock_.seconds() - now));
            }
            if (recorder_.takeRateRequest()) {
                takeRate();
            }
        }
        return finish();
    }

    Status finish() {
        Json usage = Json::object();
        usage_.finish(*job_, clock_.seconds(), recorder_, usage);
        if (followsOneRate(record_) && job_->hasCheckpoints()) {
            checkpoint(); // For a branch to go on from.
        }
        Json results = timed(job_->finish(context_));
        job_->addBaselines(results, recorder_);
        results.update(usage);
        if (ranks_.size() > 1) {
            results["ranks"] = ranks_.size();
        }
        compareWithOriginal(results);
        recorder_.setProgress({.fraction = 1});
        recorder_.flush();
        history_.setResults(record_.id, results);
        return Status::Finished;
    }

    /// The change goes into the stored settings first, so that a resume and a repeat make it at the same step.
    void takeRate() {
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        const RunRecord current = history_.run(record_.id);
        if (current.rateRequest) {
            Experiment changed = current.experiment();
            const auto steps = job_->resultsSoFar().value("total_steps", std::int64_t{0});
            addManualRate(changed, {steps + 1, *current.rateRequest});
            history_.change(record_.id, {.experimentJson = toString(changed.toJson())});
            history_.clearRateRequest(record_.id, *current.rateRequest);
            transaction.commit();
            job_->takeManualRates(changed);
        }
    }

    void compareWithOriginal(const Json& results) {
        const std::optional<RunRecord> original = findRun(history_, record_.repeats);
        if (!original || original->status != Status::Finished || !original->results().contains("weights_sha256")) {
            return;
        }
        if (original->results()["weights_sha256"] == results.value("weights_sha256", "")) {
            recorder_.log(LogLevel::Info,
                          Text::tr("The final weights are those of run %1, bit for bit.").arg(record_.repeats));
            return;
        }
        recorder_.log(
            LogLevel::Note,
            Text::tr("The final weights differ from those of run %1.")
                .arg(record_.repeats)
                .then(original->fingerprint != job_->fingerprint()
                          ? Text::tr("The data has changed since.")
                          : Text::tr("Asynchronous workers can cause that, or other ranks, processors or versions.")));
    }

    /// False if the run is to stop instead.
    bool pauseThenGoOn() {
        clock_.hold();
        storeResultsSoFar();
        if (request() == Request::Pause) {
            job_->setPaused(true);
            history_.setStatus(record_.id, Status::Paused);
            while (request() == Request::Pause) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
            job_->setPaused(false);
        }
        if (request() == Request::Stop) {
            job_->stop(context_);
            if (job_->hasCheckpoints()) {
                recorder_.log(LogLevel::Info, Text::tr("Stopped at a checkpoint."));
            } else {
                storeResultsSoFar();
            }
            return false;
        }
        history_.setStatus(record_.id, Status::Running);
        clock_.runFrom(clock_.seconds());
        usage_.restart(*job_, clock_.seconds());
        return true;
    }

    void reportProgress() {
        Progress progress = job_->progress();
        if (clock_.seconds() > 0.5 && progress.fraction > 0) {
            progress.secondsLeft = clock_.seconds() * (1 - progress.fraction) / progress.fraction;
        }
        recorder_.setProgress(std::move(progress));
    }

    void storeResultsSoFar() {
        recorder_.flush();
        history_.setResults(record_.id, timed(job_->resultsSoFar()));
    }

    void checkpoint() {
        reportProgress();
        if (!job_->hasCheckpoints()) {
            history_.setResults(record_.id, timed(job_->resultsSoFar()));
            return;
        }
        EventNumber mark = recorder_.mark();
        Snapshot snapshot;
        persist(Archive::saving(snapshot), mark);
        // The events go first: a checkpoint ahead of them would leave a gap.
        recorder_.flush();
        writeCheckpoint(checkpointPath(), snapshot);
    }

    void persist(const Archive& archive, EventNumber& mark) {
        double seconds = clock_.seconds();
        archive.field("event", mark);
        archive.field("seconds", seconds);
        usage_.persist(archive.scope("usage"));
        job_->persist(archive.scope("job"));
        if (archive.isRestoring()) {
            clock_.runFrom(seconds);
        }
    }

    [[nodiscard]] Json timed(Json results) const {
        results["train_seconds"] = clock_.seconds();
        return results;
    }

    History& history_;
    Ranks& ranks_;
    const RunRecord record_;
    const Experiment experiment_;
    std::unique_ptr<Job> job_;
    const std::atomic<bool>& interrupted_;
    Recorder recorder_;
    Stopwatch clock_;
    UsageMeter usage_;
    RunContext context_;
};

} // namespace

RunOutcome executeRun(History& history, const RunClaim& claim, Ranks& ranks, PreparedRun prepared,
                      const std::atomic<bool>& interrupted) {
    RunOutcome outcome;
    try {
        proposeSettings(history, claim.id);
        outcome.status = Runner(history, claim.id, ranks, std::move(prepared), interrupted).run();
    } catch (const JobStopped& stop) {
        outcome = {Status::Stopped, stop.text()};
    } catch (const ResumeRefused& refusal) {
        outcome = {Status::Stopped, refusal.text(), true};
    } catch (const std::exception& exception) {
        outcome = {Status::Failed, explain(exception), isRefusal(exception)};
    }
    history.setStatus(claim.id, outcome.status, outcome.failure);
    if (outcome.status == Status::Finished && !followsOneRate(history.run(claim.id))) {
        std::filesystem::remove(history.runFolder(claim.id) / runFile::checkpoint);
        history.measureFiles(claim.id);
    }
    return outcome;
}

} // namespace paceline
