#include "methods/script/setup_line.h"

#include "history/recorder.h"

namespace paceline::script {
namespace {

/// A file that is sourced would take the shell's arguments for its own, as conda's activate does.
constexpr const char* setupProgram =
    R"sh(paceline_line=$1; set --; eval "$paceline_line" && printf '\0variables\0' && exec /usr/bin/env -0)sh";
constexpr qsizetype mostSetupBytes = 4 << 20;
constexpr qsizetype mostSetupLines = 200;

} // namespace

Strings setupCommand(const std::string& line) {
    return {"bash", "--login", "-c", setupProgram, "bash", line};
}

QProcessEnvironment awaitSetup(ScriptProcess& process, RunContext& context) {
    context.recorder->setProgress({.activity = Text::tr("running the host's set-up line")});
    QByteArray printed;
    for (bool wasRunning = true; wasRunning;) {
        wasRunning = process.isRunning();
        printed = (printed + process.read(50)).right(mostSetupBytes);
        if (context.recorder->request() == Request::Stop) {
            throw JobStopped();
        }
    }
    const QByteArray mark = QByteArray("variables").prepend('\0').append('\0');
    const qsizetype end = printed.indexOf(mark);
    const QStringList lines = QString::fromUtf8(end < 0 ? printed : printed.left(end)).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.last(std::min(lines.size(), mostSetupLines))) {
        context.events.log(LogLevel::Output, Text::plain(line.left(2000).toStdString()));
    }
    if (end < 0 || process.exitStatus() != 0) {
        throw InputError(Text::tr("The host's set-up line ended with the status %1.")
                             .arg(process.exitStatus())
                             .then(Text::plain(lines.value(lines.size() - 1).left(500).toStdString())));
    }
    QProcessEnvironment variables;
    for (const QByteArray& entry : printed.mid(end + mark.size()).split('\0')) {
        if (const qsizetype sign = entry.indexOf('='); sign > 0) {
            variables.insert(QString::fromLocal8Bit(entry.left(sign)), QString::fromLocal8Bit(entry.mid(sign + 1)));
        }
    }
    return variables;
}

} // namespace paceline::script
