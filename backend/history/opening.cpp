#include "history/opening.h"

#include "base/error.h"
#include "base/platform.h"
#include "history/home_folder.h"
#include "history/run_folder.h"
#include "history/stored_event.h"

#include <array>
#include <fstream>

namespace paceline {
namespace {

constexpr std::int64_t applicationId = 0x50414345; // "PACE"

/// Entry N takes the schema from version N to N + 1. A released entry never changes.
constexpr std::array migrations = {
    R"sql(
CREATE TABLE studies (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    parallel   INTEGER NOT NULL,
    experiment TEXT NOT NULL
);

CREATE TABLE runs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid         TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    revision     INTEGER NOT NULL DEFAULT 0,
    name         TEXT NOT NULL,
    method       TEXT NOT NULL,
    status       TEXT NOT NULL,
    request      TEXT NOT NULL DEFAULT '',
    experiment   TEXT NOT NULL,
    results      TEXT NOT NULL DEFAULT '{}',
    failure      TEXT,
    progress     REAL NOT NULL DEFAULT 0,
    seconds_left REAL,
    activity     TEXT,
    seed         INTEGER NOT NULL,
    fingerprint  TEXT NOT NULL DEFAULT '',
    version      TEXT NOT NULL,
    host         TEXT NOT NULL,
    created      REAL NOT NULL DEFAULT (unixepoch('subsec')),
    ended        REAL,
    study        INTEGER REFERENCES studies (id),
    variant      TEXT NOT NULL DEFAULT '',
    remote       TEXT NOT NULL DEFAULT '',
    rate_request REAL,
    tags         TEXT NOT NULL DEFAULT '',
    notes        TEXT NOT NULL DEFAULT '',
    archived     INTEGER NOT NULL DEFAULT 0,
    deleted      REAL,
    purged       INTEGER NOT NULL DEFAULT 0,
    repeats      INTEGER,
    branch_of    INTEGER,
    event_bytes  INTEGER NOT NULL DEFAULT 0,
    file_bytes   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX runs_by_revision ON runs (revision);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_study ON runs (study);

CREATE TABLE events (
    run    INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    name   TEXT NOT NULL,
    stage  INTEGER,
    trial  INTEGER,
    client INTEGER,
    data   BLOB NOT NULL,
    UNIQUE (run, number)
);
CREATE INDEX events_by_series ON events (run, kind, name, client, trial, number, stage);
)sql",
    R"sql(
ALTER TABLE events ADD COLUMN checksum INTEGER;
ALTER TABLE studies ADD COLUMN shown TEXT NOT NULL DEFAULT '{}';
ALTER TABLE runs ADD COLUMN checksum INTEGER;
ALTER TABLE runs ADD COLUMN inputs TEXT NOT NULL DEFAULT '{}';
ALTER TABLE runs ADD COLUMN moved_from TEXT;
ALTER TABLE runs ADD COLUMN arrived REAL;
ALTER TABLE runs ADD COLUMN ranks INTEGER NOT NULL DEFAULT 1;
ALTER TABLE runs ADD COLUMN rank_hosts TEXT NOT NULL DEFAULT '';
-- All that the history knows of a placement's state.
ALTER TABLE runs ADD COLUMN waiting AS (iif(json_valid(remote), json_extract(remote, '$.waiting') IS 1, 0));
ALTER TABLE runs ADD COLUMN given_to AS (iif(json_valid(remote), json_extract(remote, '$.host'), NULL));
ALTER TABLE runs ADD COLUMN id_on_host AS (iif(json_valid(remote), json_extract(remote, '$.id'), 0));

UPDATE runs SET name = typed_text(name), experiment = json_set(experiment, '$.name', typed_text(name))
    WHERE name != typed_text(name);
UPDATE runs SET tags = typed_text(tags), notes = typed_text(notes)
    WHERE tags != typed_text(tags) OR notes != typed_text(notes);
UPDATE runs SET variant = typed_text(variant) WHERE variant != typed_text(variant);
UPDATE studies SET name = typed_text(name);
UPDATE runs SET checksum = crc32(name || experiment || results);
-- Empty until the run's files have been pinned.
UPDATE runs SET inputs = '' WHERE status != 'finished' AND NOT purged;
UPDATE runs SET purged = 2, remote = '' WHERE purged;
CREATE INDEX runs_to_erase ON runs (id) WHERE purged = 2;

-- Whoever changes a run on purpose, with whichever program, has not damaged it.
CREATE TRIGGER runs_change AFTER UPDATE OF name, experiment, results ON runs
    WHEN (new.name, new.experiment, new.results) != (old.name, old.experiment, old.results)
    BEGIN UPDATE runs SET checksum = NULL WHERE id = new.id; END;
)sql",
};

std::size_t checkedVersion(const Database& database) {
    const Transaction transaction(database, Transaction::Mode::Read);
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version > std::ssize(migrations)) {
        throw InputError(Text::tr("“%1” was written by a newer version of Paceline (history format %2; this version "
                                  "reads up to %3). Update Paceline to open it.")
                             .arg(database.file().string())
                             .arg(version)
                             .arg(migrations.size()));
    }
    const bool isEmpty = version == 0 && database.integer("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isEmpty && (version <= 0 || database.integer("PRAGMA application_id") != applicationId)) {
        throw InputError(
            Text::tr("“%1” is not a Paceline history. Move it away, or set PACELINE_HOME to another folder.")
                .arg(database.file().string()));
    }
    return static_cast<std::size_t>(version);
}

/// The first format had a run's ranks in `remote`, or else in a file in its folder.
void takeRanksIntoRows(const Database& database) {
    for (const RunId id : database.integers("SELECT id FROM runs WHERE NOT purged")) {
        std::ifstream file(database.file().parent_path() / "runs" / std::to_string(id) / runFile::formerRanks);
        database.run("UPDATE runs SET (ranks, rank_hosts) = (SELECT coalesce(plan ->> 'ranks', 1), "
                     "    (SELECT coalesce(group_concat(value, char(10)), '') FROM json_each(plan, '$.hosts')) "
                     "FROM (SELECT iif(json_valid(remote), remote -> 'mpi', iif(json_valid(?1), ?1, NULL)) AS plan)) "
                     "WHERE id = ?2",
                     std::string(std::istreambuf_iterator<char>(file), {}), id);
    }
}

void applyMigrations(const Database& database) {
    Transaction transaction(database, Transaction::Mode::Write);
    // Asked again, because another process may have got there first.
    const std::size_t first = checkedVersion(database);
    for (std::size_t version = first; version < migrations.size(); ++version) {
        database.execute(migrations.at(version));
    }
    if (first == 1) {
        takeRanksIntoRows(database);
    }
    // The earlier program's queue would start runs that can no longer open the history.
    if (first > 0 && first < migrations.size() && FileLock::isHeld(database.file().parent_path() / "queue.lock")) {
        database.run("UPDATE runs SET status = 'stopped', failure = ? WHERE status = 'queued' AND NOT waiting",
                     Text::tr("Paceline was upgraded while the run was queued. Resume its study.").serialise());
    }
    database.execute("PRAGMA application_id = " + std::to_string(applicationId));
    database.execute("PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
}

/// Gives checksums to what was stored without. It goes backwards, so the first event shows whether it is done, and in
/// short transactions, as runs may be at work.
void addChecksums(const Database& database) {
    constexpr int eventsInOneCommit = 200;
    constexpr std::uintmax_t roomToSpare = std::uintmax_t{64} << 20U;
    if (database.integer("SELECT checksum IS NULL FROM events ORDER BY rowid LIMIT 1") == 0 ||
        std::filesystem::space(database.file()).available < roomToSpare) {
        return;
    }
    database.execute("PRAGMA synchronous = NORMAL");
    Statement update(database, "UPDATE events SET checksum = ? WHERE rowid = ?");
    Statement event(database, selectEvents + "WHERE rowid = ? AND checksum IS NULL");
    for (std::int64_t row = database.integer("SELECT max(rowid) FROM events"); row > 0;) {
        Transaction transaction(database, Transaction::Mode::Write);
        for (const std::int64_t end = row - eventsInOneCommit; row > end; --row) {
            for (event.bind(row); event.next();) {
                update.bind(std::int64_t{checksumOf(readEvent(database, event, 0))}, row).run();
            }
        }
        transaction.commit();
    }
    database.execute("PRAGMA synchronous = FULL");
}

Database openedToWrite(const Path& folder) {
    Database database(folder / historyFileName);
    // What is deleted or replaced is overwritten, so that none of it stays in the file.
    database.execute("PRAGMA secure_delete = ON");
    const std::size_t found = checkedVersion(database);
    if (found == 0) {
        // Lets purged runs give their room back. It can be chosen only while the file is empty.
        database.execute("PRAGMA auto_vacuum = INCREMENTAL");
    }
    database.useWriteAheadLog();
    if (found < migrations.size()) {
        applyMigrations(database);
    }
    addChecksums(database);
    database.execute("PRAGMA foreign_keys = ON");
    holdReserve(folder);
    return database;
}

} // namespace

Database lookAtHistory(const Path& folder, const Unwritable& refusal) {
    Database database = Database::toLookAt(folder / historyFileName, refusal);
    if (checkedVersion(database) < migrations.size()) {
        database.changeInMemory(applyMigrations);
    }
    return database;
}

Database openHistoryOf(const Path& home) {
    std::error_code error;
    std::filesystem::create_directories(home, error);
    if (error) {
        throw InputError(fileFailure(home, error).then(Text::tr("Set PACELINE_HOME to another folder.")));
    }
    const Path folder = machineFolder(home);
    try {
        std::filesystem::create_directories(folder, error);
        keepFromOtherMachines(home, folder);
        return openedToWrite(folder);
    } catch (const Unwritable& refusal) {
        // The top of the home may have the only history to look at.
        for (const Path& candidate : {folder, home}) {
            if (std::filesystem::exists(candidate / historyFileName, error)) {
                return lookAtHistory(candidate, refusal);
            }
        }
        throw;
    }
}

} // namespace paceline
