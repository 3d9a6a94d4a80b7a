#include "history/derived_runs.h"

#include "base/error.h"
#include "history/checkpoint_file.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "history/stored_event.h"
#include "methods/script/description/keys.h"
#include "updates/privacy/privacy_terms.h"

namespace paceline {
namespace {

Path originFile(const History& history, RunId id) {
    return history.runFolder(id) / "origin";
}

/// Gives a new run the checkpoint `origin` of `source`, and the events that led up to it.
void inherit(History& history, RunId id, const RunRecord& source, const Snapshot& origin) {
    const Database& database = history.database();
    EventNumber mark = 0;
    Archive::restoring(origin).field("event", mark);
    // A new search numbers its stages from 1, so the old one's trials would mix with its own.
    database.run("INSERT INTO events (run, number, kind, name, stage, trial, client, data, checksum) "
                 "SELECT ?, number, kind, name, stage, trial, client, data, checksum FROM events "
                 "WHERE run = ? AND number <= ? "
                 "AND NOT (? AND (trial IS NOT NULL OR (kind = 'record' AND "
                 "                name IN ('stage', 'trial', 'score', 'choice', 'cooldown'))))",
                 id, source.id, mark, hasNewSchedule(Archive::restoring(origin).scope("job")) ? 1 : 0);
    // Its number puts the run's own events past the mark, also where the last inherited ones were left out.
    storeEvents(database, id,
                {StoredEvent::logLine(mark + 1, LogLevel::Info,
                                      Text::tr("Up to here, the points are those of run %1.").arg(source.id))});
    history.update(id, "fingerprint = ?, event_bytes = (SELECT sum(length(data)) FROM events WHERE run = runs.id)",
                   source.fingerprint);
    std::filesystem::create_directories(history.runFolder(id));
    writeCheckpoint(originFile(history, id), origin);
}

Snapshot originOfBranch(const History& history, const RunRecord& parent, const Experiment& changed) {
    const Experiment before = parent.experiment();
    refuseBranch(before, changed, 0);
    const Path file = latestCheckpoint(history, parent.id);
    if (!std::filesystem::exists(file)) {
        throw InputError(
            parent.isHere()
                ? Text::tr("Run %1 has no checkpoint yet. Pausing a run writes one.").arg(parent.id)
                : Text::tr(
                      "The checkpoint of run %1 is on its host. “paceline fetch %1”, or Run › Fetch, copies it here.")
                      .arg(parent.id));
    }
    Snapshot origin = readCheckpoint(file);
    branchCheckpoint(origin, before, changed, parent.status == Status::Finished);
    return origin;
}

} // namespace

Experiment settingsToReuse(const RunRecord& run) {
    Experiment experiment = run.experiment();
    experiment.unset(keys::schedule::manual);
    experiment.unset(keys::script::id);
    return experiment;
}

RunClaim createRepeat(History& history, RunId original) {
    const RunRecord source = history.run(original);
    refuseIfDamaged(source);
    refuseIfScripted(source);
    if (source.isHere()) {
        settingsWithKeptFiles(history, source).validate();
    }
    const Path origin = originFile(history, original);
    const Snapshot start = std::filesystem::exists(origin) ? readCheckpoint(origin) : Snapshot();
    Transaction transaction(history.database(), Transaction::Mode::Write);
    Experiment settings = source.experiment();
    settings.unset(keys::script::id); // It names one run, for its script to resume.
    const RunId id = history.insertQueued(settings);
    history.update(id, "repeats = ?, branch_of = nullif(?, 0)", original, source.branchOf);
    keepInputFiles(history, id, settingsWithKeptFiles(history, source));
    if (!start.empty()) {
        inherit(history, id, source, start);
    }
    RunClaim claim = history.claim(id);
    transaction.commit();
    return claim;
}

RunClaim createBranch(History& history, RunId parent, const Experiment& changed) {
    const RunRecord source = history.run(parent);
    refuseIfScripted(source);
    Experiment withKept = changed;
    const Experiment before = source.experiment();
    const Experiment kept = settingsWithKeptFiles(history, source);
    for (const std::string& key : changedKeys(before, kept)) {
        if (changed.value(key) == before.value(key)) {
            withKept.set(key, kept.value(key));
        }
    }
    withKept.validate();
    const Snapshot origin = originOfBranch(history, source, changed);
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const RunId id = history.insertQueued(changed);
    history.update(id, "branch_of = ?", parent);
    keepInputFiles(history, id, withKept);
    inherit(history, id, source, origin);
    // The parent may have spent privacy since its checkpoint.
    if (const Path ledger = history.runFolder(parent) / privacyLedger; std::filesystem::exists(ledger)) {
        std::filesystem::copy_file(ledger, history.runFolder(id) / privacyLedger);
    }
    RunClaim claim = history.claim(id);
    transaction.commit();
    return claim;
}

Path latestCheckpoint(const History& history, RunId id) {
    const Path own = history.runFolder(id) / runFile::checkpoint;
    return std::filesystem::exists(own) ? own : originFile(history, id);
}

} // namespace paceline
