#pragma once

#include "comparison/measures.h"
#include "ui/store/history_thread.h"
#include "ui/store/run_data.h"

#include <QTimer>

namespace paceline {

/// Reads what shared charts need of many runs: their records, and their points outside trials and clients.
class StudyReader final : public QObject {
    Q_OBJECT

public:
    explicit StudyReader(const Path& home);

    /// Forgets every other run. Call it again whenever the runs have changed.
    void follow(const std::vector<const RunRecord*>& runs);
    /// Emits settingsRead(), unless another study is asked for first.
    void readSettings(StudyId study);
    /// Stores how the study is shown, if the history can be written.
    void saveView(StudyId study, const QJsonObject& view);

    /// Calls `use`, unless the runs' points cannot be read.
    void readArrivals(const Target& target, const std::vector<RunId>& runs,
                      const std::function<void(const Arrivals&)>& use);

    /// Of a run that is followed.
    [[nodiscard]] const RunData& data(RunId id) const { return runs_.at(id).data; }

Q_SIGNALS:
    /// At most four times a second, when the runs or their events have changed.
    void changed();
    void settingsRead(const paceline::Experiment& study, const QJsonObject& view);

private:
    struct Followed {
        std::shared_ptr<EventReader> reader;
        RunData data;
        std::int64_t revision = -1;
        bool live = false;
        bool behind = false;
    };
    struct Read {
        RunId id = 0;
        std::shared_ptr<EventReader> reader;
        EventBatch events;
    };

    void poll();
    void take(std::vector<Read>& reads);

    std::map<RunId, Followed> runs_;
    StudyId study_ = 0;
    bool polling_ = false;
    QTimer timer_;
    Stopwatch sinceShown_;
    HistoryThread thread_;
};

} // namespace paceline
