#pragma once

#include "placement/choice.h"
#include "ui/store/history_thread.h"
#include "ui/store/run_data.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace paceline {

/// The window's only way to the history. No call waits: the results come as signals, and changes to runs at the pace
/// of one 40 ms timer, which is thereby the only thing that redraws a live page.
class RunStore final : public QObject {
    Q_OBJECT

public:
    explicit RunStore(const Path& home);

    /// Reads the events of this run, and of no other, into data().
    void follow(std::optional<RunId> id);
    [[nodiscard]] std::optional<RunId> followed() const { return followed_; }
    [[nodiscard]] const RunData& data() const { return data_; }
    /// With the queued ones.
    [[nodiscard]] const std::set<RunId>& liveRuns() const { return live_; }
    [[nodiscard]] const Path& home() const { return home_; }
    [[nodiscard]] Path runFolder(RunId id) const;

    void start(const Experiment& experiment, const PlacementChoice& placement = {});
    /// Queues the runs that the `edited` study has and the stored one lacks.
    void grow(StudyId study, const Experiment& edited, const PlacementChoice& placement);
    /// Those of the ascending `ids` that suit as the history has them, which the window may not have seen yet.
    void resume(const std::vector<RunId>& ids, bool (*suits)(const RunRecord&));
    /// Of all at once, so that the queue cannot start one of them in between.
    void request(const std::vector<RunId>& ids, Request request);
    /// Calls `use` with the experiment that made the study.
    void readStudy(StudyId study, const std::function<void(const Experiment&)>& use);
    /// Starts the run that `create` makes.
    void startDerived(const std::function<RunClaim(History&)>& create);
    /// Changes the history, then calls `done`. A failure is reported under `headline`.
    void change(const QString& headline, const std::function<void(History&)>& edit,
                const std::function<void()>& done = {});

Q_SIGNALS:
    /// Runs that are new or have changed, oldest first. It comes once even for an empty history.
    void runsChanged(const std::vector<paceline::RunRecord>& runs);
    void dataChanged();
    /// The run, or all those of its study, has been announced by runsChanged().
    void started(paceline::RunId id);
    void commandFailed(const QString& headline, const QString& reason);
    /// Why the history cannot be read; empty once it can again.
    void unreadable(const QString& reason);

private:
    struct Changes {
        std::vector<RunRecord> runs;
        std::shared_ptr<EventReader> reader;
        EventBatch events;
        /// The followed run's events are.
        bool isDamaged = false;
    };

    void tick();
    void poll();
    void take(Changes& changes);
    void takeEvents(EventBatch events);
    HistoryThread::Reply announce(const History& history, RunId id);
    void setProblem(const QString& reason);
    HistoryThread::FailureHandler reportAs(const QString& headline);

    Path home_;
    RunData data_;
    std::shared_ptr<EventReader> reader_;
    std::set<RunId> live_;
    std::optional<RunId> followed_;
    std::int64_t revision_ = -1;
    bool polling_ = false;
    bool hasUnshownEvents_ = false;
    int ticksToSkip_ = 0;
    int ticksToQueueCheck_ = 0;
    QString problem_;
    QTimer timer_;
    /// Since a long read last showed what it has so far.
    QElapsedTimer sinceShown_;
    // Apart, so that a busy writer never holds up the charts.
    HistoryThread reads_;
    HistoryThread commands_;
};

} // namespace paceline
