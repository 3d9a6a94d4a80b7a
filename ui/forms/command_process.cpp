#include "ui/forms/command_process.h"

#include "base/safe_text.h"
#include "placement/helper_program.h"
#include "ui/theme/format.h"

namespace paceline {

void prepareCommand(QProcess& process, const QStringList& arguments, const Path& home) {
    process.setProgram(QString::fromStdString(commandLineProgram()));
    process.setArguments(arguments);
    if (!home.empty()) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PACELINE_HOME", QString::fromStdString(storablePath(home)));
        process.setProcessEnvironment(environment);
    }
}

QString failureIn(const QByteArray& errors) {
    // Lines of progress and notes come before the message, which begins with "paceline: ".
    return withLabels(QString::fromUtf8(errors).trimmed().section('\n', -1).section(": ", 1));
}

} // namespace paceline
