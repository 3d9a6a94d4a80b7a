#include "placement/gathering.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "history/erasure.h"
#include "history/home_folder.h"
#include "history/run_queries.h"
#include "history/stored_event.h"
#include "history/studies.h"
#include "placement/remote_state.h"

#include <fstream>

namespace paceline {
namespace {

/// A lock may not reach this machine, so a run of another counts as dead only once that has also fallen silent.
constexpr std::chrono::minutes longestSilence(2);

/// The other machine wrote over what was being read.
struct Overtaken : std::exception {};

std::filesystem::file_time_type lastWriteTo(const Path& folder) {
    std::error_code ignored;
    const std::string file = folder / historyFileName;
    return std::max(std::filesystem::last_write_time(file, ignored),
                    std::filesystem::last_write_time(file + "-wal", ignored));
}

/// The checksum of an event, which tells copies of one stream from streams that have parted.
std::int64_t markOf(const History& history, RunId id, EventNumber number) {
    std::int64_t mark = -1;
    readEvents(history.database(), id, number - 1, [&](const StoredEvent& event) {
        mark = event.number == number ? std::int64_t{checksumOf(event)} : mark;
        return false;
    });
    return mark;
}

/// Copies into this machine's history what is new in another's, and erases in each what the other has deleted.
class Gathering {
public:
    Gathering(History& history, const Path& folder, RunId ownClaim)
        : own_(history), ownClaim_(ownClaim), other_(History::ofOtherMachine(history.home(), folder)),
          isSilent_(std::chrono::file_clock::now() - lastWriteTo(folder) > longestSilence) {}

    /// Returns the number of runs that are still at work there.
    int run() {
        int active = 0;
        for (RunRecord& run : other_.changedRuns(-1)) {
            uuids_[run.id] = run.uuid;
            if (!run.purged && !hasEnded(run.status) && !isElsewhere(run) && !hasDied(run)) {
                ++active;
            } else if (!run.purged && !run.isDamaged) {
                take(std::move(run));
            }
        }
        const std::vector<RunId> erased = runsErasedIn(other_, own_);
        requireUnchanged();
        if (!erased.empty()) {
            deleteForEver(own_, erased);
        }
        eraseOnOtherMachine(own_, other_);
        return active;
    }

private:
    void requireUnchanged() const {
        if (other_.database().isOutdated()) {
            throw Overtaken();
        }
    }

    static bool isElsewhere(const RunRecord& run) { return RemoteState::of(run).started; }
    /// A cluster counts its jobs up. 0 if it has had none.
    static std::int64_t jobOf(const RunRecord& run) { return parseInteger(RemoteState::of(run).job).value_or(0); }

    [[nodiscard]] bool hasDied(const RunRecord& run) const {
        return isSilent_ && !FileLock::isHeld(other_.lockFile(run.id)) &&
               !FileLock::isHeld(other_.folder() / "queue.lock");
    }

    StudyId studyFor(const RunRecord& run) {
        StudyId& id = studies_[run.study];
        for (const RunRecord& sibling : id == 0 ? other_.runsOfStudy(run.study) : std::vector<RunRecord>()) {
            id = std::max(id, findRun(own_, findRunByUuid(own_, sibling.uuid)).value_or(RunRecord()).study);
        }
        return id != 0 ? id : id = addStudy(own_, readStudy(other_, run.study));
    }

    RunId add(RunRecord run) {
        run.study = run.study == 0 ? 0 : studyFor(run);
        run.repeats = holderOfUuid(own_, uuids_[run.repeats]);
        run.branchOf = holderOfUuid(own_, uuids_[run.branchOf]);
        return own_.insertCopy(run);
    }

    /// The event after which the other's copy goes on from this one. Nothing if it is no further, or if both have
    /// been resumed, so that each has work of its own.
    [[nodiscard]] std::optional<EventNumber> placeToGoOn(RunId id, const RunRecord& run) const {
        const RunRecord copy = findRun(own_, id).value_or(RunRecord{.purged = true});
        if (copy.purged || copy.status == Status::Finished || copy.isDamaged ||
            (!hasEnded(copy.status) && id != ownClaim_ && FileLock::isHeld(own_.lockFile(id)))) {
            return std::nullopt;
        }
        // Each machine may have added log lines of its own, such as that of a death.
        const EventNumber own = lastWorkNumber(own_.database(), id);
        const std::int64_t jobsAhead = jobOf(run) - jobOf(copy);
        const bool hasEndedThere = isElsewhere(copy) && jobOf(copy) != 0 && jobsAhead == 0 && hasEnded(run.status) &&
                                   !RemoteState::of(copy).unconfirmed;
        const bool isFurther = lastWorkNumber(other_.database(), run.id) > own || run.status == Status::Finished ||
                               jobsAhead > 0 || hasEndedThere;
        return isFurther && markOf(own_, id, own) == markOf(other_, run.id, own) ? std::optional(own) : std::nullopt;
    }

    void copyEvents(RunId from, RunId to, EventNumber after) {
        const Transaction consistentView(other_.database(), Transaction::Mode::Read);
        checkEventIndexes(other_.database(), from);
        dropEventsAfter(own_.database(), to, after);
        readEvents(other_.database(), from, after, [&](StoredEvent event) {
            storeEvents(own_.database(), to, {std::move(event)});
            return true;
        });
    }

    /// A run's files are only ever replaced whole, so two histories can share them as hard links.
    void linkFiles(const RunRecord& run, RunId id) const {
        const Path from = other_.runFolder(run.id);
        const Path to = own_.runFolder(id);
        std::filesystem::create_directories(to.parent_path());
        if (placementOf(run).sharesRunFolder() && std::filesystem::exists(from) && !std::filesystem::exists(to)) {
            std::filesystem::create_directory_symlink(std::filesystem::relative(from, to.parent_path()), to);
        }
        std::error_code error;
        if (std::filesystem::equivalent(from, to, error)) {
            return;
        }
        std::filesystem::remove_all(to);
        std::filesystem::create_directory(to);
        for (const Path& file : filesWorthKeeping(from)) {
            std::filesystem::create_directories((to / file).parent_path());
            std::filesystem::create_hard_link(from / file, to / file, error);
            if (error) {
                std::filesystem::copy_file(from / file, to / file);
            }
        }
    }

    void take(RunRecord run) {
        if (const RunId id = holderOfUuid(own_, run.uuid); id != 0 && !placeToGoOn(id, run)) {
            return;
        }
        if (!hasEnded(run.status) && !isElsewhere(run)) {
            run.failure =
                isLive(run.status)
                    ? Text::tr("The run's machine, %1, fell silent. Resume the run to go on from its last checkpoint.")
                          .arg(run.host)
                    : Text();
            run.status = isLive(run.status) ? Status::Failed : Status::Stopped;
        }
        Transaction transaction(own_.database(), Transaction::Mode::Write);
        RunId id = holderOfUuid(own_, run.uuid);
        const std::optional<EventNumber> after = id == 0 ? 0 : placeToGoOn(id, run);
        if (!after) {
            return;
        }
        if (id == 0) {
            id = add(run);
        } else {
            own_.updateCopy(id, run);
        }
        own_.setInputs(id, other_.inputs(run.id));
        copyEvents(run.id, id, *after);
        requireUnchanged();
        linkFiles(run, id);
        own_.measureFiles(id);
        transaction.commit();
    }

    History& own_;
    const RunId ownClaim_;
    const History other_;
    const bool isSilent_;
    /// This history's studies by their numbers in the other.
    std::map<StudyId, StudyId> studies_;
    /// Of the other's runs so far, which include those that the next repeats or branches from.
    std::map<RunId, std::string> uuids_;
};

/// Returns what the user should know.
Text gatherFrom(History& history, const Path& folder, RunId ownClaim, std::int64_t erasures) {
    const Path memo =
        history.folder() / "gathered" / (folder == history.home() ? Path("top of the home") : folder.filename());
    constexpr int mostAttempts = 5;
    for (int attempt = 1;; ++attempt) {
        const std::string written =
            std::to_string(lastWriteTo(folder).time_since_epoch().count()) + "," + std::to_string(erasures);
        if (std::string seen; std::ifstream(memo) >> seen && seen == written && ownClaim == 0) {
            return {};
        }
        try {
            if (const int active = Gathering(history, folder, ownClaim).run(); active > 0) {
                return Plural::tr("%n run(s) at work on another machine will be listed here once ended; see “%1”.",
                                  nullptr, active)
                    .arg(folder.string());
            }
            std::filesystem::create_directories(memo.parent_path());
            std::ofstream(memo) << written;
            return {};
        } catch (const std::exception& exception) {
            if (attempt == mostAttempts) {
                return Text::tr("Some runs of another machine are missing here.")
                    .then(dynamic_cast<const Overtaken*>(&exception) != nullptr ? Text() : explain(exception));
            }
        }
    }
}

} // namespace

std::vector<Text> catchUp(History& history, RunId ownClaim) {
    history.noticeDeadRuns();
    try {
        if (!history.database().isOnlyLookedAt()) {
            finishErasures(history);
        }
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): what is hidden stays so, until a later try.
    }
    std::vector<Text> notes;
    const std::vector<Path> folders = otherMachineFolders(history.home());
    const std::int64_t erasures = folders.empty() ? 0 : countErasures(history);
    for (const Path& folder : folders) {
        if (Text note = folder == history.folder() ? Text() : gatherFrom(history, folder, ownClaim, erasures);
            !note.empty()) {
            notes.push_back(std::move(note));
        }
    }
    return notes;
}

} // namespace paceline
