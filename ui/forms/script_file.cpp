#include "ui/forms/script_file.h"

#include "base/error.h"
#include "methods/script/description/command.h"

#include <QDir>
#include <QStandardPaths>

namespace paceline {
namespace {

QString pythonFor(const QDir& folder) {
    for (const char* python : {".venv/bin/python", "venv/bin/python"}) {
        // It is a link, and only by this path does Python find the environment's packages.
        if (QFileInfo(folder.filePath(python)).isExecutable()) {
            return folder.filePath(python);
        }
    }
    return QStandardPaths::findExecutable("python").isEmpty() ? "python3" : "python";
}

} // namespace

bool isPythonFile(const QString& path) {
    return path.endsWith(".py", Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

Experiment experimentForScript(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw InputError(missingFile(path.toStdString()));
    }
    const QString name = (file.fileName().startsWith('-') ? "./" : "") + file.fileName();
    return scriptExperiment(withoutPlaceholders({pythonFor(file.absoluteDir()).toStdString(), name.toStdString()}),
                            file.absolutePath().toStdString());
}

} // namespace paceline
