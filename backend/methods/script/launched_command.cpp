#include "methods/script/launched_command.h"

#include "base/platform.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "history/history.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "methods/script/setup_line.h"
#include "methods/script/stored_code.h"
#include "user_code/code_record.h"
#include "user_code/launch.h"
#include "user_code/programs.h"
#include "user_code/workplace.h"

#include <QLocalServer>
#include <QTemporaryDir>

namespace paceline::script {
namespace {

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

} // namespace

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

LaunchedCommand::LaunchedCommand(const Experiment& experiment, RunContext& context, bool isNew)
    : doorway_(std::make_unique<Doorway>()) {
    const Strings command = commandOf(experiment);
    const std::string mark = "PACELINE_SOCKET=" + doorway_->fullServerName().toStdString();
    const double seconds = experiment[keys::script::stopSeconds];
    const Launch launch = Launch::of(context.folder);
    Workplace place = prepareWorkplace(command, folderOfCommand(experiment), context.folder, launch.isOnHost);

    QProcessEnvironment variables = environment(experiment, context);
    launch.putPythonFirst(variables);
    if (!launch.setup.empty()) {
        setup_ = std::make_unique<ScriptProcess>(setupCommand(launch.setup), place.folder, variables, mark, seconds);
        variables = awaitSetup(*setup_, context);
    }
    setPythonPath(variables, place);
    std::string& program = place.command.front();
    program =
        findProgram(programKeyOf(experiment), launch.programs.contains(program) ? launch.programs.at(program) : program,
                    place.folder, variables);
    place.record.update(packageRecord(program, variables));
    context.events.record("code", place.record);
    if (const RunId original = context.history->run(context.run).repeats;
        original != 0 && !isSameCode(place.record, storedCode(*context.history, original))) {
        context.events.log(
            LogLevel::Note,
            Text::tr("The code has changed since run %1. “paceline code %1” shows what that ran.").arg(original));
    }
    if (!place.root.empty() && !launch.isOnHost) {
        context.events.log(LogLevel::Note,
                           Text::tr("“%1” has changed since the run was queued, so it runs in a copy of the code as "
                                    "it was. New files that it writes beside the code stay in that copy.")
                               .arg(place.root.string()));
    }
    // Beside built-in clients it has no training to do.
    if ((launch.isOfStudy || context.history->run(context.run).study != 0) && !experiment.applies(keys::device)) {
        takeGpus(experiment, context, variables);
    }
    context.events.log(LogLevel::Info,
                       (isNew ? Text::tr("Starting in “%1”: %2") : Text::tr("Starting again in “%1”: %2"))
                           .arg(place.folder.string())
                           .arg(formatValue(command)));
    process_ = std::make_unique<ScriptProcess>(place.command, place.folder, variables, mark, seconds);
}

LaunchedCommand::~LaunchedCommand() = default;

std::unique_ptr<Channel> LaunchedCommand::nextChannel() {
    return doorway_->next();
}

QProcessEnvironment LaunchedCommand::environment(const Experiment& experiment, const RunContext& context) const {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    const auto set = [&variables](const char* name, const std::string& value) {
        variables.insert(name, QString::fromStdString(value));
    };
    std::filesystem::create_directories(context.folder / filesFolder);
    set("PACELINE_RUN", std::to_string(context.run));
    set("PACELINE_RUN_FOLDER", context.folder / filesFolder);
    set("PACELINE_PARAMS", toString(experiment.toJson().value("params", Json::object())));
    set("PACELINE_HOME", storablePath(context.history->home()));
    set("PACELINE_PROGRAM", programFolder() / "paceline");
    variables.insert("PACELINE_SOCKET", doorway_->fullServerName());
    // Or Python would hold its output back, as it goes to no terminal.
    set("PYTHONUNBUFFERED", "1");
    return variables;
}

void LaunchedCommand::takeGpus(const Experiment& experiment, RunContext& context, QProcessEnvironment& variables) {
    const GpuLease& lease = gpus_.emplace(experiment[keys::script::gpus], variables);
    if (!lease.devices().empty()) {
        context.events.record("gpus", {{"devices", lease.devices()}, {"room", lease.room()}});
        context.events.log(
            lease.isShared() ? LogLevel::Note : LogLevel::Info,
            (lease.isShared() ? Text::tr("No GPU is free, so it shares GPU %1.") : Text::tr("It has GPU %1."))
                .arg(joined(lease.devices(), ", ")));
    }
}

} // namespace paceline::script
