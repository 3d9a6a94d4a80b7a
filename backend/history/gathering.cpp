#include "history/gathering.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "history/erasure.h"
#include "history/home_folder.h"
#include "history/run_edits.h"
#include "history/stored_event.h"

#include <nlohmann/json.hpp>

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

RunId runWithUuid(const History& history, const std::string& uuid) {
    return history.database().integer("SELECT id FROM runs WHERE uuid = ?", uuid);
}

/// The checksum of an event, which tells copies of one stream from streams that have parted.
std::int64_t markOf(const History& history, RunId id, EventNumber number) {
    Statement row = history.database().query(selectEvents + "WHERE run = ? AND number = ?", id, number);
    return row.next() ? std::int64_t{checksumOf(readEvent(history.database(), row, id))} : -1;
}

/// Copies into this machine's history what is new in another's.
class Gathering {
public:
    Gathering(History& history, const Path& folder, RunId ownClaim)
        : own_(history), ownClaim_(ownClaim), other_(History::ofOtherMachine(history.home(), folder)),
          isSilent_(std::chrono::file_clock::now() - lastWriteTo(folder) > longestSilence) {}

    /// Returns the number of runs that are still at work there.
    int run() {
        int active = 0;
        std::vector<RunId> erased;
        std::vector<RunRecord> runs = other_.changedRuns(-1);
        for (RunRecord& run : runs) {
            if (run.purged) {
                erased.push_back(own_.database().integer(
                    "SELECT id FROM runs WHERE uuid = ? AND NOT purged AND coalesce(arrived, created) < ? AND "
                    "status NOT IN ('running', 'paused')",
                    run.uuid, run.deleted));
            } else if (!hasEnded(run.status) && !isElsewhere(run) && !hasDied(run)) {
                ++active;
            } else if (!run.isDamaged) {
                take(std::move(run));
            }
        }
        std::erase(erased, 0);
        requireUnchanged();
        if (!erased.empty()) {
            deleteForEver(own_, erased);
        }
        return active;
    }

private:
    void requireUnchanged() const {
        if (other_.database().isOutdated()) {
            throw Overtaken();
        }
    }

    static bool isElsewhere(const RunRecord& run) {
        return !run.remoteJson.empty() && Json::parse(run.remoteJson).value("started", false);
    }

    /// Slurm counts its jobs up. 0 if it has had none.
    static std::int64_t jobOf(const RunRecord& run) {
        return run.remoteJson.empty() ? 0
                                      : parseInteger(Json::parse(run.remoteJson).value("slurm_job", "")).value_or(0);
    }

    /// Its job writes into the folder that it was submitted from.
    static bool isInOwnSlurm(const RunRecord& run) {
        return !run.remoteJson.empty() && Json::parse(run.remoteJson).value("host", "") == "local";
    }

    [[nodiscard]] bool hasDied(const RunRecord& run) const {
        return isSilent_ && !FileLock::isHeld(other_.lockFile(run.id)) &&
               !FileLock::isHeld(other_.folder() / "queue.lock");
    }

    [[nodiscard]] RunId ownIdOf(RunId id) const {
        Statement row = other_.database().query("SELECT uuid FROM runs WHERE id = ?", id);
        return row.next() ? runWithUuid(own_, row.text(0)) : 0;
    }

    StudyId studyFor(const RunRecord& run) {
        StudyId& id = studies_[run.study];
        for (const RunRecord& sibling : id == 0 ? other_.runsOfStudy(run.study) : std::vector<RunRecord>()) {
            id = std::max(
                id, own_.database().integer("SELECT study FROM runs WHERE uuid = ? AND NOT purged", sibling.uuid));
        }
        if (id == 0) {
            id = own_.addStudy(other_.study(run.study));
        }
        return id;
    }

    RunId add(const RunRecord& run) {
        const RunId id = own_.insertCopy(run, run.id);
        own_.update(id, "uuid = ?, deleted = ?, study = nullif(?, 0), repeats = nullif(?, 0), branch_of = nullif(?, 0)",
                    run.uuid, run.deleted, run.study == 0 ? 0 : studyFor(run), ownIdOf(run.repeats),
                    ownIdOf(run.branchOf));
        return id;
    }

    /// The event after which the other's copy goes on from this one. Nothing if it is no further, or if both have
    /// been resumed, so that each has work of its own.
    [[nodiscard]] std::optional<EventNumber> placeToGoOn(RunId id, const RunRecord& run) const {
        if (own_.database().integer("SELECT purged FROM runs WHERE id = ?", id) != 0) {
            return std::nullopt;
        }
        const RunRecord copy = own_.run(id);
        if (copy.status == Status::Finished || copy.isDamaged ||
            (!hasEnded(copy.status) && id != ownClaim_ && FileLock::isHeld(own_.lockFile(id)))) {
            return std::nullopt;
        }
        // Each machine may have added log lines of its own, such as that of a death.
        const std::string lastWork = "SELECT number FROM events WHERE run = ? AND kind != 'log' ORDER BY number DESC";
        const EventNumber own = own_.database().integer(lastWork, id);
        const std::int64_t jobsAhead = jobOf(run) - jobOf(copy);
        const bool hasEndedThere = isElsewhere(copy) && jobOf(copy) != 0 && jobsAhead == 0 && hasEnded(run.status) &&
                                   !Json::parse(copy.remoteJson).value("unconfirmed", false);
        const bool isFurther = other_.database().integer(lastWork, run.id) > own || run.status == Status::Finished ||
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
        if (isInOwnSlurm(run) && std::filesystem::exists(from) && !std::filesystem::exists(to)) {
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
        if (const RunId id = runWithUuid(own_, run.uuid); id != 0 && !placeToGoOn(id, run)) {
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
        RunId id = runWithUuid(own_, run.uuid);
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
};

/// Returns what the user should know.
Text gatherFrom(History& history, const Path& folder, RunId ownClaim) {
    const Path memo =
        history.folder() / "gathered" / (folder == history.home() ? Path("top of the home") : folder.filename());
    constexpr int mostAttempts = 5;
    for (int attempt = 1;; ++attempt) {
        const std::string written = std::to_string(lastWriteTo(folder).time_since_epoch().count());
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
    for (const Path& folder : otherMachineFolders(history.home())) {
        if (Text note = folder == history.folder() ? Text() : gatherFrom(history, folder, ownClaim); !note.empty()) {
            notes.push_back(std::move(note));
        }
    }
    return notes;
}

} // namespace paceline
