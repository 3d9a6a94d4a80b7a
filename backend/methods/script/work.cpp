#include "base/platform/processes.h"
#include "learning/job/method_work.h"
#include "methods/script/description/keys.h"
#include "methods/script/launched_command.h"
#include "methods/script/script_job.h"

#include <thread>

namespace paceline {
namespace script {
namespace {

/// The method script: it starts the command, and follows what that prints and logs.
class LaunchedJob final : public ScriptJob {
public:
    explicit LaunchedJob(const Experiment& experiment)
        : experiment_(experiment), numbers_(experiment[keys::script::metrics]) {}

    void open(RunContext& context, bool isNew) override {
        // A cluster's job reaches it by a link that is gone when the script starts again.
        context.folder = std::filesystem::canonical(context.folder);
        tracker_ = std::make_unique<Tracker>(context, numbers_);
        launched_.emplace(experiment_, context, isNew);
    }

    bool advance(RunContext& /*context*/) override {
        const bool wasRunning = launched_->process().isRunning();
        listen();
        if (wasRunning) {
            return true;
        }
        endProcesses(std::min(experiment_[keys::script::stopSeconds], 5.0));
        const int status = launched_->process().exitStatus();
        if (status == endedStatus) {
            throw JobStopped(); // As Slurm does to all of a job's processes.
        }
        if (const auto& ending = tracker_->ending(); ending && (status == 0 || !ending->reason.empty())) {
            conclude(*ending);
        }
        if (status != 0) {
            throw Error(Text::tr("The script ended with the status %1.")
                            .arg(status)
                            .then(status == killedStatus ? Text::tr("It was killed, perhaps for lack of memory.")
                                                         : Text::plain(tracker_->output().lastLine())));
        }
        return false;
    }

    void stop(RunContext& context) override {
        if (!endProcesses(experiment_[keys::script::stopSeconds])) {
            context.events.log(LogLevel::Note,
                               Text::tr("The script had not ended after script.stop_seconds, and was killed."));
        }
    }

private:
    [[nodiscard]] ProcessIds processes() const override { return launched_->processes(); }

    /// Returns whether anything was printed, or may still be logged.
    bool listen() {
        if (!channel_ || !channel_->isOpen()) {
            channel_ = launched_->nextChannel();
        }
        const QByteArray printed = launched_->process().read(channel_ ? 0 : 20);
        tracker_->output().add({printed.data(), static_cast<std::size_t>(printed.size())});
        if (channel_) {
            channel_->pump(*tracker_, printed.isEmpty() ? 20 : 0);
        }
        return !printed.isEmpty() || channel_;
    }

    /// Asks them to end, and listens meanwhile. False if some had to be killed after that time.
    bool endProcesses(double seconds) {
        signalProcesses(processes(), Signal::End);
        for (const Stopwatch waited; !processes().empty() && waited.seconds() < seconds;) {
            listen();
            std::this_thread::sleep_for(std::chrono::milliseconds(launched_->process().isRunning() ? 0 : 10));
        }
        const ProcessIds left = processes();
        signalProcesses(left, Signal::Kill);
        for (const Stopwatch waited; listen() && waited.seconds() < 10;) {
        }
        tracker_->close();
        return left.empty();
    }

    Experiment experiment_;
    PrintedNumbers numbers_;
    std::unique_ptr<Channel> channel_;
    std::optional<LaunchedCommand> launched_;
};

} // namespace
} // namespace script

MethodWork scriptWork() {
    return {[](const Experiment& experiment, const std::shared_ptr<const Dataset>&, Ranks&) -> std::unique_ptr<Job> {
        return std::make_unique<script::LaunchedJob>(experiment);
    }};
}

} // namespace paceline
