#include "ui/store/run_store.h"

#include "launch/local_launcher.h"
#include "launch/run_queue.h"

namespace paceline {
namespace {

constexpr std::chrono::milliseconds redrawInterval(40);
/// With no live run, only another program can change anything.
constexpr int idleTicks = 5;
constexpr int ticksAfterFailure = 25;
constexpr int ticksBetweenQueueChecks = 125;

} // namespace

RunStore::RunStore(const Path& home) : home_(home), reads_(home), commands_(home), exports_(home) {
    connect(&timer_, &QTimer::timeout, this, &RunStore::tick);
    timer_.start(redrawInterval);
    poll();
}

void RunStore::follow(std::optional<RunId> id) {
    followed_ = id;
    data_.clear();
    reader_ = id ? std::make_shared<EventReader>(*id) : nullptr;
    poll();
}

void RunStore::tick() {
    if (!live_.empty() && --ticksToQueueCheck_ < 0) {
        ticksToQueueCheck_ = ticksBetweenQueueChecks;
        // After a restart of the machine, nobody works through the queue. If that fails, the next check tries again.
        commands_.submit(
            [](History& history) {
                keepQueueAwake(history);
                return HistoryThread::Reply();
            },
            [](const QString& /*reason*/) {});
    }
    if (--ticksToSkip_ < 0) {
        poll();
    }
}

void RunStore::poll() {
    ticksToSkip_ = 0;
    if (std::exchange(polling_, true)) {
        return;
    }
    reads_.submit(
        [this, revision = revision_, reader = reader_](History& history) {
            history.noticeDeadRuns();
            // Runs first: one that shows as finished then has all its events.
            auto changes = std::make_shared<Changes>(Changes{history.changedRuns(revision), reader});
            if (reader) {
                changes->events = reader->next(history);
            }
            return [this, changes] { take(*changes); };
        },
        [this](const QString& reason) {
            // The reader may have passed events that never arrived here.
            follow(followed_);
            Q_EMIT dataChanged();
            polling_ = false;
            ticksToSkip_ = ticksAfterFailure;
            setProblem(reason);
        });
}

void RunStore::take(Changes& changes) {
    const bool first = revision_ < 0 || !problem_.isEmpty();
    revision_ = std::max<std::int64_t>(revision_, 0);
    for (const RunRecord& run : changes.runs) {
        revision_ = std::max(revision_, run.revision);
        if (isLive(run.status) || run.status == Status::Queued) {
            live_.insert(run.id);
        } else {
            live_.erase(run.id);
        }
    }
    setProblem({});
    if (first || !changes.runs.empty()) {
        Q_EMIT runsChanged(changes.runs);
    }
    EventBatch& events = changes.events;
    const bool more = events.more;
    const bool news = events.restarted || !events.chunks.empty() || !events.records.empty() || !events.log.empty();
    if (news && changes.reader == reader_) {
        data_.add(std::move(events));
        Q_EMIT dataChanged();
    }
    polling_ = false;
    ticksToSkip_ = live_.empty() ? idleTicks : 0;
    if (more || changes.reader != reader_) {
        poll();
    }
}

void RunStore::setProblem(const QString& reason) {
    if (std::exchange(problem_, reason) != reason) {
        Q_EMIT unreadable(reason);
    }
}

HistoryThread::FailureHandler RunStore::reportAs(const QString& headline) {
    return [this, headline](const QString& reason) { Q_EMIT commandFailed(headline, reason); };
}

void RunStore::start(const Experiment& experiment) {
    commands_.submit(
        [this, experiment](History& history) {
            const RunRecord run = history.run(startDetached(history, experiment));
            return [this, run, all = run.study == 0 ? std::vector{run} : history.runsOfStudy(run.study)] {
                if (run.revision > revision_) {
                    live_.insert(run.id);
                    Q_EMIT runsChanged(all);
                }
                Q_EMIT started(run.id);
            };
        },
        reportAs(tr("The run could not start.")));
}

void RunStore::resume(RunId id) {
    commands_.submit(
        [this, id](History& history) {
            resumeDetached(history, id);
            return [this] { poll(); };
        },
        reportAs(tr("The run could not be resumed.")));
}

void RunStore::resumeStudy(StudyId study) {
    commands_.submit(
        [this, study](History& history) {
            paceline::resumeStudy(history, study);
            return [this] { poll(); };
        },
        reportAs(tr("The study could not be resumed.")));
}

void RunStore::readStudy(StudyId study, const std::function<void(const Experiment&)>& use) {
    commands_.submit(
        [study, use](History& history) {
            return [use, experiment = history.studyExperiment(study)] { use(experiment); };
        },
        reportAs(tr("The settings could not be read.")));
}

void RunStore::request(const std::vector<RunId>& ids, Request request) {
    commands_.submit(
        [ids, request](History& history) {
            Transaction transaction(history.database(), Transaction::Mode::Write);
            for (const RunId id : ids) {
                history.request(id, request);
            }
            transaction.commit();
            return HistoryThread::Reply();
        },
        reportAs(tr("The request did not reach the run.")));
}

void RunStore::exportRuns(const std::vector<RunId>& ids, CsvLayout layout, const QString& file) {
    exports_.submit(
        [this, ids, layout, file](History& history) {
            return [this, file, rows = exportCsvFile(history, ids, layout, file.toStdString())] {
                Q_EMIT exported(file, rows);
            };
        },
        reportAs(tr("Nothing was exported.")));
}

} // namespace paceline
