#include "base/stopwatch.h"
#include "experiment/method.h"
#include "history/studies.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "placement/frame.h"
#include "placement/gathering.h"
#include "placement/run_news.h"
#include "placement/run_queue.h"
#include "placement/slurm/commands.h"
#include "placement/slurm/job_folder.h"

#include <algorithm>
#include <fstream>
#include <thread>

namespace paceline {
namespace {

/// Some sites answer squeue from a copy of the queue.
constexpr double secondsUntilListed = 60;
/// Twice what NFS remembers by default.
constexpr double secondsUntilJournalShows = 120;

/// The run's process on the login node: submits the job, copies what it reports and passes on requests.
/// It ends when the run has, or when nobody needs it; keepLinksAwake() then starts it again.
class SlurmLink {
public:
    SlurmLink(History& history, const RunClaim& claim)
        : history_(history), claim_(claim), id_(claim.id),
          folder_(std::filesystem::weakly_canonical(history.runFolder(id_))), state_(RemoteState::of(history.run(id_))),
          slurm_(*state_.choice.slurm), isScript_(methodOf(history.run(id_).experiment()).runsCommand) {}

    void run() {
        const RunRecord record = history_.run(id_);
        fitStudyTo(history_, record, SlurmOptions::jobsOfStudy);
        // It is this process that starts a script again at its time limit, and that prunes.
        const bool isNeeded =
            isScript_ || (record.study != 0 && studyExperiment(history_, record.study)[keys::study::prune]);
        const Stopwatch age;
        for (double nextQuery = 0; history_.run(id_).isUnderWay();
             std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
            if (state_.started && passOnRequests()) {
                nextQuery = 0;
            }
            if (copyJournal()) {
                return;
            }
            if (age.seconds() >= nextQuery) {
                !state_.started ? begin() : (state_.unconfirmed ? findSubmittedJob() : watchJob());
                // Administrators mind a busy squeue.
                nextQuery = age.seconds() + std::clamp(age.seconds() / 5, 1.0, 20.0);
            }
            if (age.seconds() > 15 && !isNeeded && isFollowing() && !sinceCompleted_ && !areLinksWatched(history_)) {
                return;
            }
        }
    }

private:
    [[nodiscard]] bool isFollowing() const { return state_.started && !state_.unconfirmed; }
    [[nodiscard]] bool isAskedToStop() const { return history_.run(id_).request == Request::Stop; }
    void showActivity(const Text& activity) { history_.change(id_, {.activity = activity}); }

    void end(Status status, const Text& failure = {}) {
        state_.started = state_.unconfirmed = false;
        endLinkedRun(history_, id_, state_, status, failure);
    }

    void refuse(const std::string& errors) {
        end(Status::Failed, Text::tr("Slurm did not take the job. %1").arg(lastLines(errors)));
    }

    /// Submits a job, but only once every earlier one in the folder has ended, and its journal has been read.
    void begin() {
        const SlurmListing listing = slurm_.jobsIn(folder_.path());
        folder_.refresh();
        if (copyJournal()) {
            return;
        }
        if (!listing.jobs) {
            refuse(listing.errors);
            return;
        }
        const auto earlier = std::ranges::find_if_not(*listing.jobs, &SlurmJob::hasEnded);
        const bool isBusy = earlier != listing.jobs->end();
        if (isBusy && std::filesystem::exists(folder_.journal())) {
            follow(earlier->id);
        } else if (isAskedToStop()) {
            end(Status::Stopped);
        } else if (isBusy) {
            // It has told its end, or was withdrawn.
            if (earlier->state == "PENDING") {
                slurm_.cancel(earlier->id);
            }
            showActivity(Text::tr("waiting for Slurm job %1 to end").arg(earlier->id));
        } else {
            submit(*listing.jobs);
        }
    }

    void submit(const std::vector<SlurmJob>& earlier) {
        const RunRecord run = history_.run(id_);
        const int ranks = std::max(run.ranks.count, state_.choice.slurm->nodes);
        state_.events = lastEventNumber(history_.database(), id_);
        Json earlierIds = Json::array();
        std::ranges::transform(earlier, std::back_inserter(earlierIds), &SlurmJob::id);
        if (isScript_) {
            writePast();
        }
        sinceCompleted_.reset();
        folder_.prepare({{"experiment", Json::parse(run.experimentJson)},
                         {"run", id_},
                         // On several nodes, a script starts its further processes itself.
                         {"ranks", isScript_ ? 1 : ranks},
                         {"may_go_on", isScript_ && state_.restarts < run.experiment()[keys::script::restarts]},
                         {"fingerprint", run.fingerprint},
                         {"inputs", history_.inputs(id_)},
                         {"progress", run.progress.fraction},
                         {"events", state_.events},
                         {"earlier_jobs", earlierIds}},
                        std::exchange(state_.journalBytes, 0));
        // Saved first, so that a link which takes over from this one looks for the job.
        state_.request = Request::None;
        state_.started = state_.unconfirmed = true;
        state_.saveIn(history_, id_);
        submission_ = slurm_.submit(claim_, run.experiment(), ranks, folder_.path(), folder_.script());
        sinceSubmitted_.runFrom(0);
        findSubmittedJob();
    }

    /// A script has no checkpoint of Paceline's. Its job needs the points so far, to replace those that come again.
    void writePast() const {
        AtomicFile past(folder_.past());
        RunReporter reporter(id_, 0);
        for (bool more = true; more;) {
            const Frame frame = reporter.next(history_);
            past.write(frame.encode());
            more = frame.header["more"] == true;
        }
        past.commit();
    }

    void findSubmittedJob() {
        const SlurmListing listing = slurm_.jobsIn(folder_.path());
        const Json earlier = folder_.job().at("earlier_jobs");
        std::string id = folder_.jobId();
        for (const SlurmJob& job : listing.jobs.value_or(std::vector<SlurmJob>())) {
            id = id.empty() && std::count(earlier.begin(), earlier.end(), job.id) == 0 ? job.id : id;
        }
        if (!id.empty()) {
            follow(id);
            return;
        }
        const bool wasRefused = submission_ && !submission_->succeeded;
        const bool isLate = sinceSubmitted_.seconds() > secondsUntilListed;
        if (!wasRefused && (!listing.jobs || (submission_ && !isLate))) {
            return;
        }
        if (!folder_.withdraw() && !isLate) {
            return; // It has just begun, and is about to give its number.
        }
        if (submission_) {
            refuse(submission_->errors.empty() ? submission_->out : submission_->errors);
        } else {
            state_.started = state_.unconfirmed = false;
            state_.saveIn(history_, id_);
        }
    }

    void follow(const std::string& job) {
        folder_.setJobId(job);
        Transaction transaction(history_.database(), Transaction::Mode::Write);
        state_.job = job;
        state_.started = true;
        state_.unconfirmed = hasCancelled_ = false;
        state_.waiting = state_.journalBytes == 0;
        state_.link = RemoteState::Link::Up;
        state_.saveIn(history_, id_);
        if (state_.waiting) {
            history_.change(id_, {.status = Status::Queued, .activity = Text::tr("Slurm job %1").arg(job)});
        }
        transaction.commit();
    }

    /// True if the job was cancelled.
    bool passOnRequests() {
        const RunRecord run = history_.run(id_);
        if (run.rateRequest) {
            folder_.setRate(*run.rateRequest);
            history_.clearRateRequest(id_, *run.rateRequest);
        }
        if (run.request != state_.request) {
            folder_.setRequest(run.request);
            state_.request = run.request;
            state_.saveIn(history_, id_);
        }
        if (run.request != Request::Stop || !state_.waiting || hasCancelled_) {
            return false;
        }
        hasCancelled_ = slurm_.cancel(state_.job);
        return true;
    }

    /// True once the run has ended. A frame that is still being written is left for the next time.
    bool copyJournal() {
        // Opened each time, which is when a network disk shows what another machine has written.
        std::ifstream journal(folder_.journal(), std::ios::binary);
        journal.seekg(state_.journalBytes);
        const auto take = [&journal](std::size_t count) {
            std::string bytes(count, '\0');
            return journal.read(bytes.data(), std::ssize(bytes)) ? bytes : throw ProtocolError("cut short");
        };
        while (journal) {
            std::optional<RunNews> news;
            try {
                news.emplace(Frame::read(take), state_.events);
            } catch (const ProtocolError&) {
                break;
            }
            if (state_.unconfirmed) {
                follow(folder_.jobId());
            }
            if (news->isLast()) {
                folder_.refresh(); // The weights are about to be fetched.
            }
            if (news->isLast() && news->goesOn && state_.started && history_.run(id_).request == Request::None) {
                state_.started = false;
                ++state_.restarts;
            }
            // A run that is being resumed goes on past the end of its earlier job, unless that has finished it.
            const bool hasEnded = news->isLast() && (state_.started || news->status == Status::Finished);
            Transaction transaction(history_.database(), Transaction::Mode::Write);
            // Such as the line on a failure, for a job that was at work after all.
            dropEventsAfter(history_.database(), id_, state_.events);
            state_.journalBytes = journal.tellg();
            news->store(history_, id_, state_);
            if (hasEnded) {
                news->storeEnd(history_, id_, state_);
            }
            transaction.commit();
            if (news->isLast()) {
                journal.close();
                std::filesystem::remove(folder_.journal());
                return hasEnded;
            }
        }
        return false;
    }

    void watchJob() {
        const SlurmListing listing = slurm_.job(state_.job);
        folder_.refresh();
        if (!listing.jobs) {
            return; // The controller is away, and the job may well be running.
        }
        const std::optional<SlurmJob> job = listing.jobs->empty() ? std::nullopt : std::optional(listing.jobs->front());
        if (job && job->state == "PENDING") {
            showActivity(Text::tr("Slurm job %1 waits: %2").arg(job->id).arg(job->reason));
        }
        if ((job && !job->hasEnded()) || copyJournal() || !state_.started || isReadElsewhere()) {
            return;
        }
        if (const std::string begun = folder_.jobId(); !begun.empty() && begun != state_.job) {
            follow(begun); // Slurm has made two jobs of the script.
        } else if (job && job->state == "COMPLETED" && awaitsJournal()) {
            showActivity(Text::tr("Slurm job %1 has completed; waiting for its results to show").arg(job->id));
        } else if ((job && job->state == "CANCELLED") || isAskedToStop()) {
            end(Status::Stopped);
        } else {
            std::ifstream errors(folder_.path() / "errors.txt");
            end(Status::Failed,
                Text::tr(
                    "Slurm job %1 ended before the run did (%2). Resume the run to go on from its last checkpoint.")
                    .arg(state_.job)
                    .arg(job ? Text::plain(job->state) : Text::tr("no longer listed"))
                    .then(Text::plain(lastLines(std::string(std::istreambuf_iterator<char>(errors), {})))));
        }
    }

    /// Whether another login node has read the journal to its end, and this history has the rest from there.
    bool isReadElsewhere() {
        const std::int64_t revision = history_.run(id_).revision;
        catchUp(history_, id_);
        state_ = RemoteState::of(history_.run(id_));
        return history_.run(id_).revision != revision;
    }

    /// A job that has completed has written its end.
    bool awaitsJournal() {
        return (sinceCompleted_ ? *sinceCompleted_ : sinceCompleted_.emplace()).seconds() < secondsUntilJournalShows;
    }

    History& history_;
    const RunClaim& claim_;
    const RunId id_;
    const JobFolder folder_;
    RemoteState state_;
    const SlurmCommands slurm_;
    const bool isScript_;
    /// If this link has called sbatch.
    std::optional<ProgramOutput> submission_;
    Stopwatch sinceSubmitted_;
    std::optional<Stopwatch> sinceCompleted_;
    bool hasCancelled_ = false;
};

/// A login node has no GPU to look for, so this goes by what the program was built with.
constexpr bool isBuiltWithCuda = PACELINE_WITH_CUDA != 0;

void requireUsesGpus(const Experiment& experiment, bool withThisProgram) {
    if (experiment.has(keys::data::script) || runsUserCode(experiment)) {
        return; // The user's own program trains.
    }
    Text reason;
    if (!experiment.applies(keys::device)) {
        reason = Text::tr("The method %1 runs on the processor.").arg(experiment[keys::method]);
    } else if (experiment[keys::device] == "cpu") {
        reason = Text::tr("device is cpu.");
    } else if (withThisProgram && !isBuiltWithCuda) {
        reason = Text::tr("This build of Paceline has no CUDA.");
    }
    if (!reason.empty()) {
        throw InputError(Text::tr("--gpus would hold GPUs that the run cannot use.")
                             .then(reason)
                             .then(Text::tr("Leave it out, or give --gpus 0 if it is the host's default.")));
    }
}

/// A run as a job in this machine's Slurm. One on a host's Slurm is that host's own.
class SlurmPlacement final : public Placement {
    [[nodiscard]] bool has(const RunRecord& run) const override { return RemoteState::of(run).host == localHost; }
    [[nodiscard]] bool sharesRunFolder() const override { return true; }
    void work(History& history, const RunClaim& claim, const RunWork& /*here*/) const override {
        SlurmLink(history, claim).run();
    }

    void check(const Experiment& run, const PlacementChoice& choice) const override {
        if (choice.slurm && choice.slurm->gpus > 0) {
            requireUsesGpus(run, choice.mayRunHere());
        }
    }

    void withdraw(const RunRecord& purged) const override {
        if (const RemoteState state = RemoteState::of(purged); state.started && !state.job.empty()) {
            // If that fails, the job ends as it starts, for want of its folder.
            SlurmCommands(state.choice.slurm.value_or(SlurmOptions())).cancel(state.job);
        }
    }
};

} // namespace

const Placement& slurmPlacement() {
    static const SlurmPlacement placement;
    return placement;
}

} // namespace paceline
