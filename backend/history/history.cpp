#include "history/history.h"

#include "base/error.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "history/home_folder.h"
#include "history/opening.h"
#include "history/run_abilities.h"
#include "history/stored_event.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <ranges>
#include <thread>

namespace paceline {
namespace {

/// What the column `checksum` of a run holds, unless it is null.
const std::string checksumOfRun = "crc32(name || experiment || results)";

const std::string selectRuns =
    "SELECT id, revision, name, method, status, request, experiment, results, failure, progress, seconds_left, "
    "activity, seed, fingerprint, version, host, created, ended, study, "
    "(SELECT name FROM studies WHERE studies.id = study), variant, uuid, remote, rate_request, tags, notes, "
    "archived, deleted, purged, repeats, branch_of, event_bytes + file_bytes, ranks, rank_hosts, waiting, "
    "id_on_host, checksum != " +
    checksumOfRun + " FROM runs ";

constexpr std::size_t reservedBytes = std::size_t{256} * 1024;

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines;
    for (const auto line : std::views::split(text, '\n')) {
        lines.emplace_back(line.begin(), line.end());
    }
    return lines;
}

RunRecord columnsOf(const Statement& row) {
    return {.id = row.integer(0),
            .revision = row.integer(1),
            .name = row.text(2),
            .method = row.text(3),
            .status = statusNamed(row.bytes(4)),
            .request = requestNamed(row.bytes(5)),
            .experimentJson = row.text(6),
            .resultsJson = row.text(7),
            .failure = Text::deserialise(row.bytes(8)),
            .progress = {row.real(9), row.optionalReal(10), Text::deserialise(row.bytes(11))},
            .seed = row.integer(12),
            .fingerprint = row.text(13),
            .version = row.text(14),
            .host = row.text(15),
            .created = row.real(16),
            .ended = row.optionalReal(17),
            .study = row.integer(18),
            .studyName = row.text(19),
            .variant = row.text(20),
            .uuid = row.text(21),
            .ranks = {static_cast<int>(row.integer(32)), linesOf(row.bytes(33))},
            .remoteJson = row.text(22),
            .waitsElsewhere = row.integer(34) != 0,
            .idOnHost = row.integer(35),
            .rateRequest = row.optionalReal(23),
            .tags = linesOf(row.bytes(24)),
            .notes = row.text(25),
            .archived = row.integer(26) != 0,
            .deleted = row.optionalReal(27),
            .purged = row.integer(28) != 0,
            .isDamaged = row.integer(36) != 0,
            .repeats = row.integer(29),
            .branchOf = row.integer(30),
            .diskBytes = row.integer(31)};
}

Text processWasKilled() {
    return Text::tr("The run's process was killed or crashed. Resume the run to go on from its last checkpoint.");
}

} // namespace

History::History(const Path& home) : History(home, openHistoryOf(home)) {}

History::History(Path home, Database database)
    : home_(std::move(home)), folder_(database.file().parent_path()), database_(std::move(database)) {}

History History::ofOtherMachine(const Path& home, const Path& folder) {
    return {home,
            lookAtHistory(folder, {fileFailure(folder, make_error_code(std::errc::read_only_file_system)), false})};
}

void History::evenIfFull(const std::function<void()>& work) {
    try {
        work();
    } catch (const Unwritable& refusal) {
        if (!refusal.isFull()) {
            throw;
        }
        releaseReserve(folder_);
        if (database_.isOnlyLookedAt()) {
            *this = History(home_);
        }
        database_.emptyWriteAheadLog();
        work();
    }
}

RunRecord History::readRun(const Statement& row) const {
    RunRecord run = columnsOf(row);
    if (run.isDamaged) {
        run.name = typedText(run.name);
        run.experimentJson = run.resultsJson = "{}";
        run.status = Status::Failed;
        run.failure = damageIn(database_, run.id, Text::tr("its settings or results"));
    } else if (isLive(run.status) && dead_.contains(run.id)) {
        run.status = Status::Failed;
        run.failure = processWasKilled();
    }
    return run;
}

std::vector<RunRecord> History::readRuns(Statement rows) const {
    std::vector<RunRecord> runs;
    while (rows.next()) {
        runs.push_back(readRun(rows));
    }
    return runs;
}

void History::seal(RunId id) {
    database_.run("UPDATE runs SET checksum = " + checksumOfRun + " WHERE id = ? AND checksum IS NULL", id);
}

Path History::runFolder(RunId id) const {
    return folder_ / "runs" / std::to_string(id);
}

Path History::lockFile(RunId id) const {
    // A folder that is a link is shared with another machine, which has a claim of its own.
    const Path folder = runFolder(id);
    std::error_code ignored;
    return folder / (std::filesystem::is_symlink(folder, ignored) ? hostName() + ".lock" : runFile::lock);
}

std::vector<RunRecord> History::runs() const {
    return readRuns(database_.query(selectRuns + "WHERE deleted IS NULL ORDER BY id"));
}

std::vector<RunRecord> History::changedRuns(std::int64_t revision) const {
    // The plus keeps SQLite from scanning every run in order of id.
    return readRuns(database_.query(selectRuns + "WHERE revision > ? ORDER BY +id", revision));
}

std::vector<RunRecord> History::runsOfStudy(StudyId study) const {
    return readRuns(database_.query(selectRuns + "WHERE study = ? AND deleted IS NULL ORDER BY id", study));
}

RunRecord History::run(RunId id) const {
    Statement row = database_.query(selectRuns + "WHERE id = ? AND NOT purged", id);
    if (!row.next()) {
        throw InputError(Text::tr("There is no run %1. “paceline list” shows the runs.").arg(id));
    }
    return readRun(row);
}

RunId History::freeRunId(RunId wanted) const {
    // A folder may be left from a history that was moved away. Its checkpoint and weights are not this run's.
    RunId id = std::max(wanted, database_.integer("SELECT seq FROM sqlite_sequence WHERE name = 'runs'") + 1);
    while (std::filesystem::exists(runFolder(id))) {
        ++id;
    }
    return id;
}

RunId History::insertQueued(const Experiment& experiment) {
    const RunId id = freeRunId();
    database_.run("INSERT INTO runs (id, name, method, status, experiment, seed, version, host) "
                  "VALUES (?, ?, ?, 'queued', ?, ?, ?, ?)",
                  id, experiment[keys::name], experiment[keys::method], toString(experiment.resolved().toJson()),
                  experiment[keys::seed], programVersion(), hostName());
    seal(id);
    return id;
}

RunId History::insertCopy(const RunRecord& run) {
    const RunId id = freeRunId(run.id);
    database_.run("INSERT INTO runs (id, name, method, status, experiment, seed, version, host, created, tags, notes, "
                  "archived, arrived, deleted, uuid, study, repeats, branch_of) "
                  "VALUES (?, ?, ?, '', '{}', ?, ?, ?, ?, ?, ?, ?, unixepoch('subsec'), ?, "
                  "coalesce(nullif(?, ''), lower(hex(randomblob(16)))), nullif(?, 0), nullif(?, 0), nullif(?, 0))",
                  id, run.name, run.method, run.seed, run.version, run.host, run.created, joined(run.tags, "\n"),
                  run.notes, run.archived ? 1 : 0, run.deleted, run.uuid, run.study, run.repeats, run.branchOf);
    updateCopy(id, run);
    return id;
}

void History::updateCopy(RunId id, const RunRecord& run) {
    update(id,
           "status = ?, experiment = ?, results = ?, failure = ?, progress = ?, activity = ?, fingerprint = ?, "
           "ended = ?, variant = ?, remote = ?, ranks = ?, rank_hosts = ?",
           nameOf(run.status), run.experimentJson, run.resultsJson, storedText(run.failure), run.progress.fraction,
           storedText(run.progress.activity), run.fingerprint, run.ended, run.variant, run.remoteJson, run.ranks.count,
           joined(run.ranks.hosts, "\n"));
}

RunClaim History::create(const Experiment& experiment) {
    Transaction transaction(database_, Transaction::Mode::Write);
    const RunId id = insertQueued(experiment);
    EventNumber number = 0;
    for (const Text& note : experiment.notes()) {
        storeEvents(database_, id, {StoredEvent::logLine(++number, LogLevel::Note, note)});
    }
    try {
        RunClaim result = claim(id);
        transaction.commit();
        return result;
    } catch (const Unwritable&) {
        std::filesystem::remove_all(runFolder(id));
        throw;
    }
}

RunClaim History::claim(RunId id) {
    Transaction transaction(database_, Transaction::Mode::Write);
    refuseIfDamaged(run(id));
    const Status status = run(id).status;
    if (status == Status::Finished) {
        throw InputError(Text::tr("Run %1 has finished, so there is nothing to resume.").arg(id));
    }
    if (status == Status::Stopped || status == Status::Failed) {
        refuseIfScripted(run(id));
    }
    refuseIfDeleted(run(id));
    std::filesystem::create_directories(runFolder(id));
    std::optional<FileLock> lock = FileLock::tryAcquire(lockFile(id));
    // A process that has just recorded its end holds the lock a moment longer.
    for (int attempt = 0; !lock && !isLive(status) && attempt < 200; ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        lock = FileLock::tryAcquire(lockFile(id));
    }
    if (!lock) {
        throw InputError(Text::tr("Run %1 is already running.").arg(id));
    }
    std::ofstream(runFolder(id) / runFile::reserve) << std::string(reservedBytes, '.');
    update(id, "status = 'running', request = '', failure = NULL, ended = NULL, seconds_left = NULL, activity = ?",
           Text::tr("starting").serialise());
    transaction.commit();
    return {id, std::move(*lock)};
}

void History::request(RunId id, Request request) {
    Transaction transaction(database_, Transaction::Mode::Write);
    if (request == Request::Stop && run(id).status == Status::Queued && !run(id).waitsElsewhere) {
        setStatus(id, Status::Stopped);
    }
    update(id, "request = iif(status IN ('running', 'paused') OR waiting, ?, '')", nameOf(request));
    transaction.commit();
}

void History::noticeDeadRuns() {
    std::vector<RunId> suspects =
        database_.integers("SELECT id FROM runs WHERE status IN ('running', 'paused') AND remote = ''");
    std::erase_if(suspects, [this](RunId id) { return FileLock::isHeld(lockFile(id)); });
    dead_.clear();
    for (const RunId id : suspects) {
        try {
            // Looked at again under the write lock: the run may have ended properly, or been resumed, since.
            Transaction transaction(database_, Transaction::Mode::Write);
            if (database_.integer("SELECT status IN ('running', 'paused') FROM runs WHERE id = ?", id) != 0 &&
                !FileLock::isHeld(lockFile(id))) {
                setStatus(id, Status::Failed, processWasKilled());
            }
            transaction.commit();
        } catch (const Unwritable&) {
            dead_.insert(id);
        }
    }
}

void History::setStatus(RunId id, Status status, const Text& failure) {
    if (isLive(status)) {
        update(id, "status = ?", nameOf(status));
        return;
    }
    std::error_code ignored;
    std::filesystem::remove(runFolder(id) / runFile::reserve, ignored);
    Transaction transaction(database_, Transaction::Mode::Write);
    update(id,
           "status = ?, failure = ?, request = '', rate_request = NULL, seconds_left = NULL, activity = NULL, ended = "
           "unixepoch('subsec')",
           nameOf(status), storedText(failure));
    measureFiles(id);
    if (!failure.empty()) {
        storeEvents(database_, id,
                    {StoredEvent::logLine(lastEventNumber(database_, id) + 1, LogLevel::Failure, failure)});
    }
    transaction.commit();
}

void History::change(RunId id, const RunChange& change) {
    const auto named = [](const auto& value) { return value ? std::optional(nameOf(*value)) : std::nullopt; };
    const auto isSet = [](const auto& value) { return value ? 1 : 0; };
    update(
        id,
        "status = coalesce(?, status), request = coalesce(?, request), rate_request = iif(?, ?, rate_request), "
        "activity = iif(?, ?, activity), failure = iif(?, ?, failure), ended = coalesce(?, ended), "
        "experiment = coalesce(?, experiment), results = coalesce(?, results), fingerprint = coalesce(?, fingerprint), "
        "host = coalesce(?, host), remote = coalesce(?, remote), uuid = coalesce(?, uuid), ranks = coalesce(?, ranks), "
        "rank_hosts = iif(?, ?, rank_hosts)",
        named(change.status), named(change.request), isSet(change.rateRequest),
        change.rateRequest.value_or(std::nullopt), isSet(change.activity), storedText(change.activity.value_or(Text())),
        isSet(change.failure), storedText(change.failure.value_or(Text())), change.ended, change.experimentJson,
        change.resultsJson, change.fingerprint, change.host, change.remoteJson, change.uuid,
        change.ranks ? std::optional(change.ranks->count) : std::nullopt, isSet(change.ranks),
        joined(change.ranks.value_or(RankPlan()).hosts, "\n"));
}

void History::clearRateRequest(RunId id, double rate) {
    update(id, "rate_request = nullif(rate_request, ?)", rate);
}

void History::setProgress(RunId id, const Progress& progress) {
    update(id, "progress = ?, seconds_left = ?, activity = ?", progress.fraction, progress.secondsLeft,
           storedText(progress.activity));
}

void History::setResults(RunId id, const Json& results) {
    update(id, "results = ?", toString(results));
}

void History::setFingerprint(RunId id, const std::string& fingerprint) {
    update(id, "fingerprint = ?", fingerprint);
}

Json History::inputs(RunId id) const {
    Statement row = database_.query("SELECT inputs FROM runs WHERE id = ? AND inputs != ''", id);
    return row.next() ? Json::parse(row.bytes(0)) : Json::object();
}

void History::setInputs(RunId id, const Json& digests) {
    update(id, "inputs = ?", toString(digests));
}

void History::measureFiles(RunId id) {
    std::int64_t bytes = 0;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator file(runFolder(id), error), end; file != end;
         file.increment(error)) {
        const std::uintmax_t size = file->file_size(error);
        bytes += error || file->is_symlink(error) ? 0 : static_cast<std::int64_t>(size);
    }
    update(id, "file_bytes = ?", bytes);
}

} // namespace paceline
