#pragma once

#include "history/history.h"

#include <map>

// The studies of a history, and the queue in which their runs wait.
namespace paceline {

/// A row of the history's studies.
struct StudyRecord {
    std::string name;
    std::int64_t parallel = 1;
    std::string experimentJson;
};

StudyRecord readStudy(const History& history, StudyId id);
/// The experiment that made the study, with its [study] table.
Experiment studyExperiment(const History& history, StudyId id);
void setStudyExperiment(History& history, StudyId id, const Experiment& experiment);
/// Lets at least that many of its runs be under way at once.
void raiseParallel(History& history, StudyId id, std::int64_t runs);
/// Adds one without runs.
StudyId addStudy(History& history, const StudyRecord& study);
/// Queues every run of the study.
StudyId createStudy(History& history, const Experiment& study);
/// For a run of a study that has not begun.
void setSettings(History& history, RunId id, const StudyRun& settings);

/// Queues a stopped or failed run of a study again, and leaves any other. Throws InputError if it is in the bin.
void requeue(History& history, RunId id);
/// Of one study, or with 0 of any.
bool hasQueuedRuns(const History& history, StudyId study = 0);
/// Claims the oldest queued run for this machine, unless as many studies' runs are live as its study allows, or
/// that study is left to another process.
std::optional<RunClaim>
claimNextQueued(History& history, const std::function<bool(StudyId)>& isOwn = [](StudyId) { return true; });
/// For each study and placement elsewhere, the first run that waits in this history's queue.
std::vector<RunId> firstQueuedForElsewhere(const History& history);
/// The number of studies' runs that are under way, by host; those of this machine under `here`.
std::map<std::string, std::int64_t> loadsOfHosts(const History& history, const std::string& here);

} // namespace paceline
