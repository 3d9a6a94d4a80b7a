#include "base/platform.h"
#include "base/platform/processes.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "history/history.h"
#include "learning/job/method_work.h"
#include "methods/script/channel.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "methods/script/script_job.h"
#include "methods/script/script_process.h"
#include "methods/script/setup_line.h"
#include "methods/script/stored_code.h"
#include "user_code/code_record.h"
#include "user_code/gpus.h"
#include "user_code/launch.h"
#include "user_code/programs.h"
#include "user_code/workplace.h"

#include <QLocalServer>
#include <QTemporaryDir>

#include <thread>

namespace paceline {
namespace script {
namespace {

/// As a shell reports a process that was asked to end.
constexpr int endedStatus = 128 + 15;

/// A socket in a folder that only this user can enter. Connections wait their turn.
class Doorway final : public QLocalServer {
public:
    Doorway() {
        if (!listen(folder_.filePath("channel"))) {
            throw Error(Text::tr("Cannot make a socket in “%1”: %2.")
                            .arg(folder_.path().toStdString())
                            .arg(errorString().toStdString()));
        }
    }

    /// Null if nobody is waiting.
    std::unique_ptr<Channel> next() {
        waitForNewConnection(0);
        return std::move(arrived_);
    }

private:
    void incomingConnection(quintptr descriptor) override { arrived_ = std::make_unique<Channel>(descriptor); }

    QTemporaryDir folder_;
    std::unique_ptr<Channel> arrived_;
};

void setPythonPath(QProcessEnvironment& variables, const Workplace& place) {
    Strings folders;
    for (const QString& folder : variables.value("PYTHONPATH").split(':', Qt::SkipEmptyParts)) {
        folders.push_back(place.inCopy(folder.toStdString()));
    }
    // A project that was installed with pip install -e would be imported from the original.
    if (const Path& root = place.copiedRoot; !root.empty() && (std::filesystem::exists(root / "pyproject.toml") ||
                                                               std::filesystem::exists(root / "setup.py"))) {
        folders.insert(folders.end(), {root, root / "src"});
    }
    // The package needs no installing, on a host either.
    folders.push_back(resourceFolder() / "python");
    variables.insert("PYTHONPATH", QString::fromStdString(joined(folders, ":")));
}

/// The method script: it starts the command, and follows what that prints and logs.
class LaunchedJob final : public ScriptJob {
public:
    explicit LaunchedJob(const Experiment& experiment)
        : experiment_(experiment), command_(commandOf(experiment)), folder_(experiment[keys::script::folder]),
          numbers_(experiment[keys::script::metrics]) {}

    void open(RunContext& context, bool isNew) override {
        // A cluster's job reaches it by a link that is gone when the script starts again.
        context.folder = std::filesystem::canonical(context.folder);
        tracker_ = std::make_unique<Tracker>(context, numbers_);
        doorway_ = std::make_unique<Doorway>();
        const std::string mark = "PACELINE_SOCKET=" + doorway_->fullServerName().toStdString();
        const double seconds = experiment_[keys::script::stopSeconds];
        const Launch launch = Launch::of(context.folder);
        Workplace place = prepareWorkplace(command_, folder_, context.folder, launch.isOnHost);

        QProcessEnvironment variables = environment(context);
        launch.putPythonFirst(variables);
        if (!launch.setup.empty()) {
            setup_ =
                std::make_unique<ScriptProcess>(setupCommand(launch.setup), place.folder, variables, mark, seconds);
            variables = awaitSetup(*setup_, context);
        }
        setPythonPath(variables, place);
        std::string& program = place.command.front();
        program = findProgram(launch.programs.contains(program) ? launch.programs.at(program) : program, place.folder,
                              variables);
        place.record.update(packageRecord(program, variables));
        context.events.record("code", place.record);
        if (const RunId original = context.history->run(context.run).repeats;
            original != 0 && !isSameCode(place.record, storedCode(*context.history, original))) {
            context.events.log(
                LogLevel::Note,
                Text::tr("The code has changed since run %1. “paceline code %1” shows what that ran.").arg(original));
        }
        if (!place.root.empty() && !launch.isOnHost) {
            context.events.log(
                LogLevel::Note,
                Text::tr("“%1” has changed since the run was queued, so it runs in a copy of the code as "
                         "it was. New files that it writes beside the code stay in that copy.")
                    .arg(place.root.string()));
        }
        if (launch.isOfStudy || context.history->run(context.run).study != 0) {
            takeGpus(context, variables);
        }
        context.events.log(LogLevel::Info,
                           (isNew ? Text::tr("Starting in “%1”: %2") : Text::tr("Starting again in “%1”: %2"))
                               .arg(place.folder.string())
                               .arg(formatValue(command_)));
        process_ = std::make_unique<ScriptProcess>(place.command, place.folder, variables, mark, seconds);
    }

    bool advance(RunContext& /*context*/) override {
        const bool wasRunning = process_->isRunning();
        listen();
        if (wasRunning) {
            return true;
        }
        endProcesses(std::min(experiment_[keys::script::stopSeconds], 5.0));
        const int status = process_->exitStatus();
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
    [[nodiscard]] ProcessIds processes() const override { return process_->processes(); }

    [[nodiscard]] QProcessEnvironment environment(const RunContext& context) const {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        const auto set = [&variables](const char* name, const std::string& value) {
            variables.insert(name, QString::fromStdString(value));
        };
        std::filesystem::create_directories(context.folder / filesFolder);
        set("PACELINE_RUN", std::to_string(context.run));
        set("PACELINE_RUN_FOLDER", context.folder / filesFolder);
        set("PACELINE_PARAMS", toString(experiment_.toJson().value("params", Json::object())));
        set("PACELINE_HOME", storablePath(context.history->home()));
        set("PACELINE_PROGRAM", programFolder() / "paceline");
        variables.insert("PACELINE_SOCKET", doorway_->fullServerName());
        // Or Python would hold its output back, as it goes to no terminal.
        set("PYTHONUNBUFFERED", "1");
        return variables;
    }

    void takeGpus(RunContext& context, QProcessEnvironment& variables) {
        const GpuLease& lease = gpus_.emplace(experiment_[keys::script::gpus], variables);
        if (!lease.devices().empty()) {
            context.events.record("gpus", {{"devices", lease.devices()}, {"room", lease.room()}});
            context.events.log(
                lease.isShared() ? LogLevel::Note : LogLevel::Info,
                (lease.isShared() ? Text::tr("No GPU is free, so it shares GPU %1.") : Text::tr("It has GPU %1."))
                    .arg(joined(lease.devices(), ", ")));
        }
    }

    /// Returns whether anything was printed, or may still be logged.
    bool listen() {
        if (!channel_ || !channel_->isOpen()) {
            channel_ = doorway_->next();
        }
        const QByteArray printed = process_->read(channel_ ? 0 : 20);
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
            std::this_thread::sleep_for(std::chrono::milliseconds(process_->isRunning() ? 0 : 10));
        }
        const ProcessIds left = processes();
        signalProcesses(left, Signal::Kill);
        for (const Stopwatch waited; listen() && waited.seconds() < 10;) {
        }
        tracker_->close();
        return left.empty();
    }

    Experiment experiment_;
    Strings command_;
    Path folder_;
    PrintedNumbers numbers_;
    std::unique_ptr<Doorway> doorway_;
    std::unique_ptr<Channel> channel_;
    std::optional<GpuLease> gpus_;
    /// What the set-up line has left running ends with the run.
    std::unique_ptr<ScriptProcess> setup_;
    std::unique_ptr<ScriptProcess> process_;
};

} // namespace
} // namespace script

MethodWork scriptWork() {
    return {[](const Experiment& experiment, const std::shared_ptr<const Dataset>&, Ranks&) -> std::unique_ptr<Job> {
        return std::make_unique<script::LaunchedJob>(experiment);
    }};
}

} // namespace paceline
