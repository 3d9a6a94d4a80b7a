#include "user_code/programs.h"

#include "base/error.h"
#include "base/spelling.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace paceline {

std::string lookUpProgram(const std::string& name, const Path& folder, const QProcessEnvironment& variables) {
    const QFileInfo file(
        name.find('/') != std::string::npos
            ? QFileInfo(folder / name)
            : QFileInfo(QStandardPaths::findExecutable(QString::fromStdString(name),
                                                       variables.value("PATH").split(':', Qt::SkipEmptyParts))));
    return file.isFile() && file.isExecutable() ? file.absoluteFilePath().toStdString() : "";
}

std::string findProgram(std::string_view key, const std::string& name, const Path& folder,
                        const QProcessEnvironment& variables) {
    if (std::string found = lookUpProgram(name, folder, variables); !found.empty()) {
        return found;
    }
    Text hint;
    if (name.ends_with(".py")) {
        hint = Text::tr("Put python before it.");
    } else if (name == "python" && !lookUpProgram("python3", folder, variables).empty()) {
        hint = Text::tr("Did you mean “%1”?").arg("python3");
    }
    throw InputError(Text::tr("%1: there is no program “%2”.").arg(key).arg(abbreviated(name)).then(hint));
}

std::optional<std::string> outputOf(const std::string& name, const QStringList& arguments, const Path& folder,
                                    const QProcessEnvironment& variables) {
    const std::string program = lookUpProgram(name, folder, variables);
    if (program.empty()) {
        return std::nullopt;
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.setProcessEnvironment(variables);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QString::fromStdString(program), arguments);
    if (!process.waitForFinished(20'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return std::nullopt;
    }
    return process.readAllStandardOutput().toStdString();
}

} // namespace paceline
