#pragma once

#include "comparison/time_estimate.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <functional>
#include <list>
#include <set>

namespace paceline {

/// Says how long runs will take: by earlier ones like them, or else by timing the first seconds of one.
class TimeEstimator final : public QObject {
    Q_OBJECT

public:
    TimeEstimator();
    ~TimeEstimator() override;

    /// Gives the runs of the history, oldest first.
    std::function<RunSet()> pastRuns = [] { return RunSet(); };

    /// For `count` runs like the `samples`, `parallel` at a time. With `mayTry`, it may run one for a moment, but never
    /// one that could run a program of the user's.
    void estimate(std::vector<Experiment> samples, double count, double parallel, bool mayTry);
    void stop();

Q_SIGNALS:
    /// Empty if there is no telling.
    void estimated(const QString& time);

private:
    void answer();
    void tryOut(const Experiment& experiment);
    void takeTrial(RunRecord run);

    std::vector<Experiment> samples_;
    double rounds_ = 1;
    bool mayTry_ = false;
    /// As if they had run to their ends.
    std::list<RunRecord> timed_;
    std::set<std::vector<FieldValue>> tried_;
    QTimer pause_;
    /// A history of its own for the trial, which must end before the folder goes.
    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<QProcess> trial_;
};

} // namespace paceline
