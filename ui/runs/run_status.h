#pragma once

#include "history/run_record.h"

#include <QIcon>

// How a run's state is put into words and pictures.
namespace paceline {

QIcon statusIcon(Status status);
/// Whether its progress means anything. A script's does only during a rate search.
bool knowsItsEnd(const RunRecord& run);
/// The status, or what has been asked of the run and not yet happened.
QString statusText(const RunRecord& run);
/// The status with the activity, the progress and the time left.
QString progressText(const RunRecord& run);
/// Where it came from and is kept, its tags and its notes, on one line.
QString remarksText(const RunRecord& run);
/// The main result with its name; empty if there is none.
QString resultText(const RunRecord& run);
/// The one figure that a list has room for: the progress, or the main result.
QString summaryText(const RunRecord& run);

/// A study as if it were one run, with the id 0: its name, and the state and progress of its runs together.
RunRecord summaryOfStudy(const std::vector<const RunRecord*>& runs);

bool canPause(const RunRecord& run);
bool canResume(const RunRecord& run);
bool canStop(const RunRecord& run);

} // namespace paceline
