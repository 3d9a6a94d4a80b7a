#pragma once

#include "history/history.h"

// The queued runs of a history start in order, as their studies' limits allow. The queue is in the history, so it
// outlives any process; one process at a time works through it.
namespace paceline {

/// Makes sure that a process works through the queue, if anything is queued.
void wakeQueue(History& history);

/// Has the study's queued runs started by a process with this one's variables, which are never stored. If that
/// process is lost, the queue starts them. Call it in the transaction that queues them.
void tendStudy(History& history, StudyId study);
/// All that such a process does.
void workThroughStudy(History& history, StudyId study, int lockDescriptor);

/// Lets as many of a script's study be under way as their machine has room for, unless the study says how many.
void fitStudyTo(History& history, const RunRecord& run, std::int64_t room);

/// Starts a link for each run that is under way elsewhere and has none, as after a restart.
void keepLinksAwake(History& history);

/// Whether keepLinksAwake() was called in the last seconds. If not, nobody is looking.
bool areLinksWatched(const History& history);

/// Cheap enough to call on every poll: wakes the queue only if it has runs and nobody at work, as after a restart.
/// It keeps the links awake too.
void keepQueueAwake(History& history);

/// Starts queued runs until there are none. It first waits for any other process that is doing so.
void workThroughQueue(History& history);

} // namespace paceline
