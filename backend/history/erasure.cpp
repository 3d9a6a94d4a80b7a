#include "history/erasure.h"

#include "history/home_folder.h"
#include "history/run_abilities.h"
#include "history/run_edits.h"

// The column `purged` is 2 from when a run goes out of sight, and 1 once nothing of it is left in the file. Its row
// stays, so that its number is never reused and open windows learn of its end.
namespace paceline {
namespace {

std::vector<RunId> halfErasedRuns(const History& history) {
    return history.database().integers("SELECT id FROM runs WHERE purged = 2");
}

Path importLock(const History& history) {
    return history.folder() / "import.lock";
}

void eraseFiles(const History& history, RunId id) {
    // A cluster's job that another login node submitted has its folder there.
    std::filesystem::remove_all(std::filesystem::weakly_canonical(history.runFolder(id)));
    std::filesystem::remove(history.runFolder(id));
}

void eraseRow(History& history, RunId id) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    history.database().run("UPDATE studies SET name = '', experiment = '{}', shown = '{}' WHERE id = (SELECT study "
                           "FROM runs WHERE id = ?) "
                           "AND NOT EXISTS (SELECT * FROM runs WHERE study = studies.id AND NOT purged)",
                           id);
    history.update(id, "name = '', method = '', experiment = '{}', results = '{}', failure = NULL, activity = NULL, "
                       "seed = 0, fingerprint = '', host = '', variant = '', tags = '', notes = '', inputs = '{}', "
                       "moved_from = NULL, event_bytes = 0, file_bytes = 0, checksum = NULL");
    transaction.commit();
}

/// A page is overwritten by way of the log, so each step must fit into the room that there is.
void eraseEvents(const Database& database, RunId id) {
    for (int events = 512; database.integer("SELECT EXISTS (SELECT * FROM events WHERE run = ?)", id) != 0;) {
        try {
            Transaction transaction(database, Transaction::Mode::Write);
            database.run("DELETE FROM events WHERE rowid IN "
                         "(SELECT rowid FROM events WHERE run = ? ORDER BY number DESC LIMIT ?)",
                         id, events);
            database.execute("PRAGMA incremental_vacuum");
            transaction.commit();
        } catch (const Unwritable&) {
            if (std::exchange(events, std::max(events / 4, 1)) == 1) {
                throw;
            }
            database.emptyWriteAheadLog();
        }
    }
}

/// SQLite overwrites what it deletes, but not the copies that it left behind in a page when it moved a row. Only
/// building the file anew removes those. False if that has to wait.
bool eraseRemnants(const History& history) {
    constexpr std::uintmax_t largestToHoldUpRuns = std::uintmax_t{1} << 30U;
    const Database& database = history.database();
    if (!database.emptyWriteAheadLog()) {
        return false;
    }
    const std::uintmax_t size = std::filesystem::file_size(database.file());
    if (std::filesystem::space(history.folder()).available < 3 * size ||
        (size > largestToHoldUpRuns &&
         database.integer("SELECT count(*) FROM runs WHERE status IN ('running', 'paused')") > 0)) {
        return false;
    }
    try {
        database.execute("VACUUM");
    } catch (const Unwritable&) {
        return false;
    }
    return database.emptyWriteAheadLog();
}

void erase(History& history, const std::vector<RunId>& ids) {
    if (ids.empty()) {
        return;
    }
    for (const RunId id : ids) {
        eraseFiles(history, id);
    }
    history.evenIfFull([&] {
        for (const RunId id : ids) {
            eraseRow(history, id);
            eraseEvents(history.database(), id);
        }
    });
    if (eraseRemnants(history)) {
        Transaction transaction(history.database(), Transaction::Mode::Write);
        for (const RunId id : ids) {
            history.update(id, "purged = 1");
        }
        transaction.commit();
    }
    holdReserve(history.folder());
}

} // namespace

void deleteForEver(History& history, const std::vector<RunId>& ids) {
    history.noticeDeadRuns();
    const auto hide = [&] {
        Transaction transaction(history.database(), Transaction::Mode::Write);
        deleteRuns(history, ids);
        for (const RunId id : ids) {
            history.update(id, "purged = 2, deleted = unixepoch('subsec')");
        }
        transaction.commit();
    };
    try {
        history.evenIfFull(hide);
    } catch (const Unwritable& refusal) {
        if (!refusal.isFull()) {
            throw;
        }
        // Not even the reserve is left, so the files have to go first.
        for (const RunId id : ids) {
            refuseIfLive(history.run(id));
        }
        for (const RunId id : ids) {
            eraseFiles(history, id);
        }
        history.evenIfFull(hide);
    }
    erase(history, ids);
}

void purgeRuns(History& history, const std::vector<RunId>& ids) {
    std::vector<RunId> inBin;
    history.evenIfFull([&] {
        Transaction transaction(history.database(), Transaction::Mode::Write);
        inBin = ids;
        std::erase_if(inBin, [&history](RunId id) {
            return history.database().integer("SELECT deleted IS NOT NULL AND NOT purged FROM runs WHERE id = ?", id) ==
                   0;
        });
        for (const RunId id : inBin) {
            history.update(id, "purged = 2, deleted = unixepoch('subsec')");
        }
        transaction.commit();
    });
    erase(history, inBin);
}

void purgeExpiredRuns(History& history) {
    const std::vector<RunId> ids = history.database().integers(
        "SELECT id FROM runs WHERE deleted < unixepoch() - ? * 86400 AND NOT purged", daysInBin);
    if (!ids.empty()) {
        purgeRuns(history, ids);
    }
}

void finishErasures(History& history) {
    if (halfErasedRuns(history).empty()) {
        return;
    }
    if (const std::optional<FileLock> noImport = FileLock::tryAcquire(importLock(history))) {
        erase(history, halfErasedRuns(history));
    }
}

std::int64_t countErasures(const History& history) {
    return history.database().integer("SELECT count(*) FROM runs WHERE purged");
}

std::vector<RunId> runsErasedIn(const History& other, const History& history) {
    std::vector<RunId> ids;
    for (Statement row = other.database().query("SELECT uuid, deleted FROM runs WHERE purged"); row.next();) {
        ids.push_back(history.database().integer(
            "SELECT id FROM runs WHERE uuid = ? AND NOT purged AND coalesce(arrived, created) < ? AND "
            "status NOT IN ('running', 'paused')",
            row.text(0), row.real(1)));
    }
    std::erase(ids, 0);
    return ids;
}

void eraseOnOtherMachine(const History& history, const History& other) {
    const std::vector<RunId> ids = runsErasedIn(history, other);
    if (ids.empty() || history.database().isOnlyLookedAt()) {
        return;
    }
    for (const RunId id : ids) {
        eraseFiles(other, id);
    }
    replaceIdleHistory(other.folder(), [&](const Path& replacement) {
        // Opened anew, for all that the machine wrote before it closed the file.
        History::ofOtherMachine(other.home(), other.folder()).database().copyTo(replacement / historyFileName);
        History copy(replacement);
        const std::vector<RunId> left = runsErasedIn(history, copy);
        // With none left, the copy may be an empty one in place of one that was cancelled.
        left.empty() ? void(std::filesystem::remove(copy.database().file())) : deleteForEver(copy, left);
    });
}

ImportTurn::ImportTurn(History& history, const std::function<void()>& whileWaiting)
    : history_(history), lock_(awaitLock(importLock(history), whileWaiting)) {
    giveUp();
}

void ImportTurn::hide(RunId id) {
    history_.update(id, "deleted = unixepoch('subsec'), purged = 2");
}

void ImportTurn::show(RunId id, const std::string& uuid) {
    // It may have been here before, and deleted for ever.
    history_.database().run("UPDATE runs SET uuid = lower(hex(randomblob(16))) WHERE uuid = ? AND purged", uuid);
    history_.update(id, "purged = 0, deleted = NULL, uuid = ?", uuid);
    history_.measureFiles(id);
}

void ImportTurn::giveUp() {
    erase(history_, halfErasedRuns(history_));
}

} // namespace paceline
