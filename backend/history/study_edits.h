#pragma once

#include "experiment/study.h"
#include "history/history.h"

namespace paceline {

// What a user may change about a stored study. A refusal is an InputError, and then nothing has changed.

/// Also renames those of its runs that are called after it.
void renameStudy(History& history, StudyId id, std::string_view typed);

/// How the window shows the study and saves its figures, as a JSON object.
std::string studyView(const History& history, StudyId id);
void setStudyView(History& history, StudyId id, const std::string& json);

/// What it takes for a study to become an edited version of itself.
struct StudyGrowth {
    std::vector<StudyRun> added;
    /// The variants and names of the runs that it has, before and after.
    struct Kept {
        RunId id = 0;
        StudyRun before;
        StudyRun after;
    };
    std::vector<Kept> kept;

    /// Refuses an edit after which one of the `runs` would not be the study's, as their means would mix settings.
    StudyGrowth(const Experiment& before, const std::vector<RunRecord>& runs, const Experiment& after);
};

/// Stores the edited study and queues the added runs, which it returns.
std::vector<RunId> growStudy(History& history, StudyId id, const Experiment& after, const StudyGrowth& growth);

} // namespace paceline
