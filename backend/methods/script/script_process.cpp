#include "methods/script/script_process.h"

#include "base/error.h"
#include "methods/script/description/keys.h"
#include "user_code/programs.h"

#include <QDeadlineTimer>

#include <cmath>

namespace paceline::script {
namespace {

/// It gets neither the run's lock nor the signals that this process ignores, and Ctrl-C reaches it only as a stop.
void isolate(QProcess& process) {
    using enum QProcess::UnixProcessFlag;
    process.setUnixProcessParameters(QProcess::UnixProcessFlags(CreateNewSession) | ResetSignalHandlers |
                                     CloseFileDescriptors);
}

} // namespace

ScriptProcess::ScriptProcess(const Strings& command, const Path& folder, const QProcessEnvironment& environment,
                             std::string mark, double secondsToSave)
    : mark_(std::move(mark)) {
    QStringList arguments;
    std::transform(command.begin() + 1, command.end(), std::back_inserter(arguments), QString::fromStdString);
    isolate(process_);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setWorkingDirectory(QString::fromStdString(folder.string()));
    process_.setProcessEnvironment(environment);
    process_.start(QString::fromStdString(findProgram(keys::script::command, command.front(), folder, environment)),
                   arguments);
    if (!process_.waitForStarted(-1)) {
        throw InputError(
            Text::tr("Cannot start “%1”: %2.").arg(command.front()).arg(process_.errorString().toStdString()));
    }
    leader_ = process_.processId();
    isolate(guard_);
    guard_.setStandardOutputFile(QProcess::nullDevice());
    guard_.setStandardErrorFile(QProcess::nullDevice());
    guard_.start("/bin/sh", {"-c", sessionGuard, "paceline-guard", QString::number(leader_),
                             QString::fromStdString(mark_), QString::number(std::lround(secondsToSave))});
    guard_.waitForStarted(-1);
}

ScriptProcess::~ScriptProcess() {
    signalProcesses(processes(), Signal::Kill);
    process_.waitForFinished();
    guard_.write("\n");
    guard_.waitForFinished();
}

QByteArray ScriptProcess::read(int milliseconds) {
    if (process_.bytesAvailable() == 0 && process_.state() != QProcess::NotRunning) {
        // It gives up at once if the script has closed its output.
        if (const QDeadlineTimer deadline(milliseconds); !process_.waitForReadyRead(milliseconds)) {
            process_.waitForFinished(static_cast<int>(deadline.remainingTime()));
        }
    }
    return process_.readAll();
}

int ScriptProcess::exitStatus() const {
    return process_.exitCode() + (process_.exitStatus() == QProcess::CrashExit ? 128 : 0);
}

} // namespace paceline::script
