#include "ui/forms/time_estimator.h"

#include "base/error.h"
#include "experiment/experiment_file.h"
#include "experiment/method.h"
#include "experiment/schema.h"
#include "ui/forms/command_process.h"
#include "ui/theme/format.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace paceline {
namespace {

QString roughTime(double seconds) {
    if (seconds < 57) {
        return TimeEstimator::tr("about %1 s").arg(seconds < 10 ? std::ceil(seconds) : 5 * std::round(seconds / 5));
    }
    if (seconds < 90 * 60) {
        return TimeEstimator::tr("about %1 min").arg(std::round(seconds / 60));
    }
    return TimeEstimator::tr("about %1 h").arg(shownNumber(seconds / 3600, 2));
}

/// Of the files that a run reads, only its data is surely no program.
bool mayRunUsersCode(const Experiment& run) {
    return methodOf(run).runsCommand || std::ranges::any_of(run.given(), [](const auto& setting) {
               return optionFor(setting.first).type == OptionType::File && !setting.first.starts_with("data.");
           });
}

} // namespace

TimeEstimator::TimeEstimator() {
    pause_.setSingleShot(true);
    pause_.setInterval(400);
    pause_.callOnTimeout(this, &TimeEstimator::answer);
}

TimeEstimator::~TimeEstimator() {
    stop();
}

void TimeEstimator::estimate(std::vector<Experiment> samples, double count, double parallel, bool mayTry) {
    samples_ = std::move(samples);
    rounds_ = std::ceil(count / parallel);
    mayTry_ = mayTry;
    pause_.start();
}

void TimeEstimator::stop() {
    pause_.stop();
    if (trial_) {
        trial_->disconnect();
        trial_->kill();
        trial_->waitForFinished();
        trial_.reset();
    }
    home_.reset();
}

void TimeEstimator::answer() {
    // For a run's process to start and read its data.
    constexpr double overhead = 1;
    RunSet past;
    std::ranges::transform(timed_, std::back_inserter(past), [](const RunRecord& run) { return &run; });
    std::ranges::copy(pastRuns(), std::back_inserter(past));
    double sum = 0;
    for (const Experiment& sample : samples_) {
        const RunRecord planned = plannedRun(sample);
        if (const auto seconds = secondsOf(planned, past)) {
            sum += *seconds + overhead;
            continue;
        }
        const bool canTry = mayTry_ && !mayRunUsersCode(sample) && !tried_.contains(kindOfWork(planned));
        if (canTry && !trial_) {
            tryOut(sample);
        }
        Q_EMIT estimated(canTry ? tr("timing a run…") : QString());
        return;
    }
    Q_EMIT estimated(samples_.empty() ? QString() : roughTime(sum / static_cast<double>(samples_.size()) * rounds_));
}

void TimeEstimator::tryOut(const Experiment& experiment) {
    home_ = std::make_unique<QTemporaryDir>();
    trial_ = std::make_unique<QProcess>();
    QProcess* process = trial_.get();
    prepareCommand(*process, {"run", "/dev/stdin", "--json"},
                   home_->isValid() ? home_->path().toStdString() : "/dev/null");
    // It speaks when it has read its data. Asked to end, it stops and says how far it has come.
    connect(
        process, &QProcess::readyReadStandardError, process,
        [process] { QTimer::singleShot(std::chrono::seconds(3), process, &QProcess::terminate); },
        Qt::SingleShotConnection);
    QTimer::singleShot(std::chrono::seconds(60), process, &QProcess::kill);
    connect(process, &QProcess::stateChanged, process,
            [this, process, run = plannedRun(experiment)](QProcess::ProcessState state) {
                if (state == QProcess::NotRunning) {
                    QTimer::singleShot(0, process, [this, run] { takeTrial(run); });
                }
            });
    process->start();
    process->write(QByteArray::fromStdString(toToml(experiment)));
    process->closeWriteChannel();
}

void TimeEstimator::takeTrial(RunRecord run) {
    const QJsonDocument report = QJsonDocument::fromJson(trial_->readAllStandardOutput());
    const double seconds = report["results"]["train_seconds"].toDouble() / report["progress"].toDouble();
    tried_.insert(kindOfWork(run));
    if (std::isfinite(seconds) && seconds > 0) {
        run.status = Status::Finished;
        run.resultsJson = QJsonDocument(QJsonObject{{"train_seconds", seconds}}).toJson().toStdString();
        run.parsedFields.reset();
        timed_.push_back(std::move(run));
    }
    trial_.release()->deleteLater();
    home_.reset();
    answer();
}

} // namespace paceline
