#pragma once

#include "base/files.h"
#include "base/platform/process_tree.h"
#include "experiment/option.h"

#include <QProcess>

namespace paceline::script {

/// A command at work, with all that it starts. None of that outlives this object, nor this process if it is killed.
class ScriptProcess {
public:
    /// `mark` is an entry of `environment` that no other run has. Throws InputError if it cannot start.
    ScriptProcess(const Strings& command, const Path& folder, const QProcessEnvironment& environment, std::string mark,
                  double secondsToSave);
    ~ScriptProcess();

    /// What it has printed, to either stream. If that is nothing, it waits that long.
    QByteArray read(int milliseconds);
    /// Whether the command itself is at work.
    [[nodiscard]] bool isRunning() { return process_.state() != QProcess::NotRunning && !process_.waitForFinished(0); }
    [[nodiscard]] ProcessIds processes() const { return processesOfSession(leader_, mark_); }
    /// Once it has ended: as a shell would report it.
    [[nodiscard]] int exitStatus() const;

private:
    QProcess process_;
    QProcess guard_;
    std::int64_t leader_ = 0;
    std::string mark_;
};

} // namespace paceline::script
