#include "launch/local_launcher.h"

#include "core/error.h"

#include <QProcess>

#include <fcntl.h>

namespace paceline {
namespace {

/// The child inherits the claim, so there is no moment at which the run is live without a holder.
void spawn(History& history, const RunClaim& claim) {
    // Tests and benchmarks sit in a folder beside bin.
    const Path program = programFolder().parent_path() / "bin" / "paceline";
    const Path folder = history.runFolder(claim.id);
    const int descriptor = claim.lock.descriptor();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PACELINE_HOME", QString::fromStdString(history.home().string()));

    QProcess process;
    process.setProgram(QString::fromStdString(program.string()));
    process.setArguments({"work", QString::number(claim.id), "--claim", QString::number(descriptor)});
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QString::fromStdString((folder / "errors.txt").string()), QIODevice::Append);
    process.setChildProcessModifier([descriptor] { ::fcntl(descriptor, F_SETFD, 0); });
    if (!process.startDetached()) {
        const Text failure =
            Text::tr("Cannot start “%1”: %2.").arg(program.string()).arg(process.errorString().toStdString());
        history.setStatus(claim.id, Status::Failed, failure);
        throw Error(failure);
    }
}

} // namespace

RunId startDetached(History& history, const Experiment& experiment) {
    experiment.validate();
    const RunClaim claim = history.create(experiment);
    spawn(history, claim);
    return claim.id;
}

void resumeDetached(History& history, RunId id) {
    history.noticeDeadRuns();
    if (isLive(history.run(id).status)) {
        history.request(id, Request::None);
    } else {
        spawn(history, history.claim(id));
    }
}

} // namespace paceline
