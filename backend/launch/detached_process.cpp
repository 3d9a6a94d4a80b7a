#include "launch/detached_process.h"

#include "base/error.h"
#include "base/platform/processes.h"
#include "base/safe_text.h"
#include "launch/helper_program.h"

#include <QProcess>

namespace paceline {

void spawnDetached(const History& history, const std::vector<std::string>& arguments, const Path& folder,
                   int descriptor) {
    const Path program = commandLineProgram();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PACELINE_HOME", QString::fromStdString(storablePath(history.home())));
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);

    QProcess process;
    process.setProgram(QString::fromStdString(program.string()));
    process.setArguments(words);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    // Qt takes only paths that are UTF-8.
    process.setChildProcessModifier([descriptor, &folder] {
        workIn(folder.c_str(), "errors.txt");
        passOnDescriptor(descriptor);
    });
    if (!process.startDetached()) {
        throw Error(Text::tr("Cannot start “%1”: %2.").arg(program.string()).arg(process.errorString().toStdString()));
    }
}

void spawnRun(History& history, const RunClaim& claim) {
    const int descriptor = claim.lock.descriptor();
    try {
        spawnDetached(history, {"work", std::to_string(claim.id), "--claim", std::to_string(descriptor)},
                      history.runFolder(claim.id), descriptor);
    } catch (const Error& error) {
        history.setStatus(claim.id, Status::Failed, error.text());
        throw;
    }
}

} // namespace paceline
