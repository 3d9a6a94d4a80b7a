#include "history/studies.h"

#include "history/run_abilities.h"
#include "history/run_queries.h"

#include <nlohmann/json.hpp>

namespace paceline {

StudyRecord readStudy(const History& history, StudyId id) {
    Statement row = history.database().query("SELECT name, parallel, experiment FROM studies WHERE id = ?", id);
    return row.next() ? StudyRecord{row.text(0), row.integer(1), row.text(2)} : StudyRecord{.experimentJson = "{}"};
}

Experiment studyExperiment(const History& history, StudyId id) {
    return Experiment::fromJson(Json::parse(readStudy(history, id).experimentJson));
}

void setStudyExperiment(History& history, StudyId id, const Experiment& experiment) {
    history.database().run("UPDATE studies SET experiment = ? WHERE id = ?", toString(experiment.toJson()), id);
}

void raiseParallel(History& history, StudyId id, std::int64_t runs) {
    history.database().run("UPDATE studies SET parallel = max(parallel, ?) WHERE id = ?", runs, id);
}

StudyId addStudy(History& history, const StudyRecord& study) {
    history.database().run("INSERT INTO studies (name, parallel, experiment) VALUES (?, ?, ?)", study.name,
                           study.parallel, study.experimentJson);
    return history.database().integer("SELECT last_insert_rowid()");
}

StudyId createStudy(History& history, const Experiment& study) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const StudyId id = addStudy(history, {study[keys::name], study[keys::study::parallel], toString(study.toJson())});
    for (const StudyRun& run : expandStudy(study)) {
        history.update(history.insertQueued(run.experiment), "study = ?, variant = ?", id, run.variant);
    }
    transaction.commit();
    return id;
}

void setSettings(History& history, RunId id, const StudyRun& settings) {
    history.update(id, "name = ?, variant = ?, experiment = ?", settings.experiment[keys::name], settings.variant,
                   toString(settings.experiment.resolved().toJson()));
}

void requeue(History& history, RunId id) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    if (const RunRecord run = history.run(id);
        run.study != 0 && (run.status == Status::Stopped || run.status == Status::Failed)) {
        refuseIfDeleted(run);
        history.update(id, "status = 'queued', failure = NULL, ended = NULL");
    }
    transaction.commit();
}

bool hasQueuedRuns(const History& history, StudyId study) {
    return history.database().integer(
               "SELECT id FROM runs WHERE status = 'queued' AND NOT waiting AND ? IN (0, study) LIMIT 1", study) != 0;
}

std::optional<RunClaim> claimNextQueued(History& history, const std::function<bool(StudyId)>& isOwn) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    // A paused run keeps its place in its own study, but holds up no other.
    const RunId id = history.database().integer(
        "SELECT id FROM (SELECT runs.id, parallel - (SELECT count(*) FROM runs AS other "
        "                    WHERE other.status = 'paused' AND other.study = runs.study) AS places "
        "                FROM runs JOIN studies ON studies.id = study "
        "                WHERE status = 'queued' AND remote = '' AND places > 0 ORDER BY runs.id LIMIT 1) "
        "WHERE places > (SELECT count(*) FROM runs WHERE status = 'running' AND study IS NOT NULL AND remote = '')");
    std::optional<RunClaim> result =
        id == 0 || !isOwn(history.run(id).study) ? std::nullopt : std::optional(history.claim(id));
    transaction.commit();
    return result;
}

std::vector<RunId> firstQueuedForElsewhere(const History& history) {
    return history.database().integers(
        "SELECT min(id) FROM runs WHERE study IS NOT NULL AND status = 'queued' AND "
        "deleted IS NULL AND remote != '' AND NOT waiting GROUP BY study, remote ORDER BY 1");
}

std::map<std::string, std::int64_t> loadsOfHosts(const History& history, const std::string& here) {
    std::map<std::string, std::int64_t> loads;
    Statement row = history.database().query(
        "SELECT coalesce(given_to, ?), count(*) FROM runs WHERE study IS NOT NULL AND " + underWay + " GROUP BY 1",
        here);
    while (row.next()) {
        loads[row.text(0)] = row.integer(1);
    }
    return loads;
}

} // namespace paceline
