#include "history/derived_runs.h"

#include "base/error.h"
#include "experiment/options/sections.h"
#include "history/checkpoint_file.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "history/stored_event.h"

#include <algorithm>
#include <array>

namespace paceline {
namespace {

Path originFile(const History& history, RunId id) {
    return history.runFolder(id) / "origin";
}

/// Whether the option decides what a checkpoint holds.
bool shapesState(std::string_view key) {
    constexpr std::array<std::string_view, 16> keys = {"method",
                                                       "seed",
                                                       "optimizer.kind",
                                                       "train.metric",
                                                       "federated.algorithm",
                                                       "federated.clients",
                                                       "federated.partition",
                                                       "federated.alpha",
                                                       "federated.min_rows",
                                                       "federated.client_validation",
                                                       "server.algorithm",
                                                       "server.workers",
                                                       "server.shards",
                                                       "server.rule",
                                                       "server.rmsprop_mode",
                                                       "compression.memory"};
    return std::ranges::count(keys, key) > 0 || key.starts_with("model.") || key == "compression.kind" ||
           (key.starts_with("data.") && key != "data.crop" && key != "data.flip");
}

std::vector<std::string> changedKeys(const Experiment& before, const Experiment& after) {
    std::vector<std::string> keys;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if ((before.applies(option.key) || after.applies(option.key)) &&
                before.value(option.key) != after.value(option.key)) {
                keys.push_back(option.key);
            }
        }
    }
    return keys;
}

bool isGone(const std::string& path) {
    return path.starts_with(onHostPrefix) || (Path(path).is_absolute() && !std::filesystem::exists(path));
}

template <typename T>
T fieldOf(const Snapshot& snapshot, std::string_view name) {
    T value{};
    Archive::restoring(snapshot).field(name, value);
    return value;
}

/// Gives a new run the checkpoint `origin` of `source`, and the events that led up to it.
void inherit(History& history, RunId id, const RunRecord& source, const Snapshot& origin) {
    const Database& database = history.database();
    const auto mark = fieldOf<EventNumber>(origin, "event");
    // A new search numbers its stages from 1, so the old one's trials would mix with its own.
    database.run("INSERT INTO events (run, number, kind, name, stage, trial, client, data, checksum) "
                 "SELECT ?, number, kind, name, stage, trial, client, data, checksum FROM events "
                 "WHERE run = ? AND number <= ? "
                 "AND NOT (? AND (trial IS NOT NULL OR (kind = 'record' AND "
                 "                name IN ('stage', 'trial', 'score', 'choice', 'cooldown'))))",
                 id, source.id, mark, fieldOf<bool>(origin, "job/new_schedule") ? 1 : 0);
    // Its number puts the run's own events past the mark, also where the last inherited ones were left out.
    storeEvents(database, id,
                {StoredEvent::logLine(mark + 1, LogLevel::Info,
                                      Text::tr("Up to here, the points are those of run %1.").arg(source.id))});
    history.update(id, "fingerprint = ?, event_bytes = (SELECT sum(length(data)) FROM events WHERE run = runs.id)",
                   source.fingerprint);
    std::filesystem::create_directories(history.runFolder(id));
    writeCheckpoint(originFile(history, id), origin);
}

void refuseBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps) {
    if (const auto objections = objectionsToBranch(parent, changed, keptSteps); !objections.empty()) {
        throw InputError(objections.front().text);
    }
}

Snapshot originOfBranch(const History& history, const RunRecord& parent, const Experiment& changed) {
    const Experiment before = parent.experiment();
    refuseBranch(before, changed, 0);
    const Path file = latestCheckpoint(history, parent.id);
    if (!std::filesystem::exists(file)) {
        throw InputError(
            parent.remoteJson.empty()
                ? Text::tr("Run %1 has no checkpoint yet. Pausing a run writes one.").arg(parent.id)
                : Text::tr(
                      "The checkpoint of run %1 is on its host. “paceline fetch %1”, or Run › Fetch, copies it here.")
                      .arg(parent.id));
    }
    Snapshot origin = readCheckpoint(file);
    refuseBranch(before, changed, fieldOf<std::int64_t>(origin, "job/path/kept"));
    const auto isOfSchedule = [](const std::string& key) { return key.starts_with("schedule."); };
    bool hasNewSchedule = parent.status == Status::Finished || scheduledSteps(before) != scheduledSteps(changed) ||
                          std::ranges::any_of(changedKeys(before, changed), isOfSchedule) ||
                          fieldOf<bool>(origin, "job/new_schedule");
    Archive::saving(origin).field("job/new_schedule", hasNewSchedule);
    origin.erase("job/path/validator/stopped_early");
    return origin;
}

} // namespace

Experiment settingsToReuse(const RunRecord& run) {
    Experiment experiment = run.experiment();
    experiment.unset(keys::schedule::manual);
    return experiment;
}

RunClaim createRepeat(History& history, RunId original) {
    const RunRecord source = history.run(original);
    refuseIfDamaged(source);
    refuseIfScripted(source);
    if (source.remoteJson.empty()) {
        settingsWithKeptFiles(history, source).validate();
    }
    const Path origin = originFile(history, original);
    const Snapshot start = std::filesystem::exists(origin) ? readCheckpoint(origin) : Snapshot();
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const RunId id = history.insertQueued(source.experiment());
    history.update(id, "repeats = ?, branch_of = nullif(?, 0)", original, source.branchOf);
    keepInputFiles(history, id, settingsWithKeptFiles(history, source));
    if (!start.empty()) {
        inherit(history, id, source, start);
    }
    RunClaim claim = history.claim(id);
    transaction.commit();
    return claim;
}

std::vector<Objection> objectionsToBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps) {
    if (!isSteered(parent)) {
        return {{"method", Text::tr("Only runs of train, federated and parameter-server can be branched from.")}};
    }
    if (changed[keys::data::source].starts_with(onHostPrefix)) {
        return {{"data.source",
                 Text::tr("A branch runs on this machine, but the data is only on the host. Branch there.")}};
    }
    if (changed.isStudy()) {
        return {{"name", Text::tr("A branch is one run, not a study.")}};
    }
    std::vector<Objection> objections;
    for (const std::string& key : changedKeys(parent, changed)) {
        // The fingerprint shows whether data that has moved is the same.
        const bool hasMoved = (key == "data.source" || key == "data.test") && changed.has(key) && parent.has(key) &&
                              isGone(parent.text(key));
        if (shapesState(key) && !hasMoved) {
            objections.push_back({key, Text::tr("A branch cannot change %1: the checkpoint depends on it.").arg(key)});
        } else if (key.ends_with("momentum") && (parent.number(key) == 0 || changed.number(key) == 0)) {
            objections.push_back({key, Text::tr("A branch can change %1, but not from or to 0.").arg(key)});
        }
    }
    if (const std::string key(lengthKey(changed).name); keptSteps >= scheduledSteps(changed)) {
        objections.push_back(
            {key, Text::tr("The checkpoint is at step %1, so raise %2 above that.").arg(keptSteps).arg(key)});
    }
    return objections;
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
    RunClaim claim = history.claim(id);
    transaction.commit();
    return claim;
}

Path latestCheckpoint(const History& history, RunId id) {
    const Path own = history.runFolder(id) / runFile::checkpoint;
    return std::filesystem::exists(own) ? own : originFile(history, id);
}

} // namespace paceline
