#include "ui/store/run_store.h"

#include "history/erasure.h"
#include "history/home_folder.h"
#include "history/run_edits.h"
#include "history/studies.h"
#include "inputs/pinned_inputs.h"
#include "placement/gathering.h"
#include "placement/helper_program.h"
#include "placement/launcher.h"
#include "placement/run_queue.h"

namespace paceline {
namespace {

constexpr std::chrono::milliseconds redrawInterval(40);
/// With no live run, only another program can change anything.
constexpr int idleTicks = 5;
constexpr int ticksAfterFailure = 25;
constexpr int ticksBetweenQueueChecks = 125;

bool coversStudy(const History& history, const std::vector<RunId>& ids, StudyId study) {
    return std::ranges::all_of(history.runsOfStudy(study),
                               [&ids](const RunRecord& run) { return std::ranges::binary_search(ids, run.id); });
}

} // namespace

RunStore::RunStore(const Path& home) : home_(home), reads_(home), commands_(home) {
    connect(&timer_, &QTimer::timeout, this, &RunStore::tick);
    timer_.start(redrawInterval);
    poll();
    // If that fails, the next start tries again.
    commands_.submit(
        [](History& history) {
            catchUp(history);
            purgeExpiredRuns(history);
            pinUpgradedRuns(history);
            return HistoryThread::Reply();
        },
        [](const QString& /*reason*/) {});
}

Path RunStore::runFolder(RunId id) const {
    return machineFolder(home_) / "runs" / std::to_string(id);
}

void RunStore::follow(std::optional<RunId> id) {
    followed_ = id;
    data_.clear();
    sinceShown_.start();
    reader_ = id ? std::make_shared<EventReader>(*id) : nullptr;
    poll();
}

void RunStore::tick() {
    if (--ticksToQueueCheck_ < 0) {
        ticksToQueueCheck_ = ticksBetweenQueueChecks;
        // After a restart of the machine, nobody works through the queue. If that fails, the next check tries again.
        commands_.submit(
            [](History& history) {
                catchUp(history);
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
        [this, revision = revision_, reader = reader_, followed = followed_](History& history) {
            history.noticeDeadRuns();
            // Runs first: one that shows as finished then has all its events.
            auto changes = std::make_shared<Changes>(Changes{history.changedRuns(revision), reader});
            // Parsed here, so that tables and filters find them ready.
            std::ranges::for_each(changes->runs, &RunRecord::fields);
            try {
                changes->events = reader ? reader->next(history) : EventBatch();
            } catch (const Error& error) { // One damaged run must not hide the others.
                RunRecord& run = changes->runs.emplace_back(history.run(*followed));
                run.isDamaged = changes->isDamaged = true;
                run.status = Status::Failed;
                run.failure = error.text();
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
        if (!hasEnded(run.status)) {
            live_.insert(run.id);
        } else {
            live_.erase(run.id);
        }
    }
    setProblem({});
    if (first || !changes.runs.empty()) {
        Q_EMIT runsChanged(changes.runs);
    }
    polling_ = false;
    ticksToSkip_ = live_.empty() ? idleTicks : 0;
    // First, so that the next batch is read while this one is taken in.
    if (changes.events.more || changes.reader != reader_) {
        poll();
    }
    if (changes.reader == reader_ && changes.isDamaged) {
        reader_ = nullptr;
    } else if (changes.reader == reader_) {
        takeEvents(std::move(changes.events));
    }
}

void RunStore::takeEvents(EventBatch events) {
    constexpr int longestBlankMs = 1000;
    const bool more = events.more;
    if (events.restarted || !events.chunks.empty() || !events.records.empty() || !events.log.empty()) {
        data_.add(std::move(events));
        hasUnshownEvents_ = true;
    }
    // Drawing every batch of a long run would take longer than reading it.
    if (hasUnshownEvents_ && (!more || sinceShown_.elapsed() > longestBlankMs)) {
        hasUnshownEvents_ = false;
        sinceShown_.start();
        Q_EMIT dataChanged();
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

HistoryThread::Reply RunStore::announce(const History& history, RunId id) {
    const RunRecord run = history.run(id);
    return [this, run, all = run.study == 0 ? std::vector{run} : history.runsOfStudy(run.study)] {
        if (run.revision > revision_) {
            live_.insert(run.id);
            Q_EMIT runsChanged(all);
        }
        Q_EMIT started(run.id);
    };
}

void RunStore::start(const Experiment& experiment, const PlacementChoice& placement) {
    commands_.submit([this, experiment, placement](
                         History& history) { return announce(history, startDetached(history, experiment, placement)); },
                     reportAs(tr("The run could not start.")));
}

void RunStore::grow(StudyId study, const Experiment& edited, const PlacementChoice& placement) {
    commands_.submit(
        [=, this](History& history) {
            return announce(history, growDetached(history, study, edited, placement).front());
        },
        reportAs(tr("No runs were added.")));
}

void RunStore::startDerived(const std::function<RunClaim(History&)>& create) {
    commands_.submit(
        [this, create](History& history) {
            const RunClaim claim = create(history);
            placeLikeItsSource(history, claim.id);
            spawnRun(history, claim);
            return announce(history, claim.id);
        },
        reportAs(tr("The run could not start.")));
}

void RunStore::resume(const std::vector<RunId>& ids, bool (*suits)(const RunRecord&)) {
    change(tr("The run could not be resumed."), [ids, suits](History& history) {
        std::map<StudyId, bool> isWhole;
        for (const RunId id : ids) {
            const RunRecord run = history.run(id);
            const StudyId study = run.study;
            if (!suits(run)) {
                continue;
            }
            // A whole study goes back into the queue at once, not run by run.
            if (study != 0 && ids.size() > 1 && !isWhole.contains(study)) {
                isWhole[study] = coversStudy(history, ids, study);
                if (isWhole[study]) {
                    resumeStudy(history, study);
                }
            }
            if (!isWhole[study]) {
                resumeDetached(history, id);
            }
        }
    });
}

void RunStore::readStudy(StudyId study, const std::function<void(const Experiment&)>& use) {
    commands_.submit(
        [study, use](History& history) {
            return [use, experiment = studyExperiment(history, study)] { use(experiment); };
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

void RunStore::change(const QString& headline, const std::function<void(History&)>& edit,
                      const std::function<void()>& done) {
    commands_.submit(
        [this, edit, done](History& history) {
            edit(history);
            return [this, done] {
                poll();
                if (done) {
                    done();
                }
            };
        },
        reportAs(headline));
}

} // namespace paceline
