#include "placement/helper_program.h"

#include "base/platform/processes.h"
#include "base/safe_text.h"

#include <QDeadlineTimer>

namespace paceline {
namespace {

void setCommand(QProcess& process, const std::vector<std::string>& words) {
    QStringList all;
    std::ranges::transform(words, std::back_inserter(all), QString::fromStdString);
    process.setProgram(all.front());
    process.setArguments(all.sliced(1));
}

[[noreturn]] void refuseStart(const QProcess& process) {
    throw Error(Text::tr("Cannot start “%1”: %2.")
                    .arg(process.program().toStdString())
                    .arg(process.errorString().toStdString()));
}

} // namespace

Path commandLineProgram() {
    // Tests and benchmarks sit in a folder beside bin.
    return programFolder().parent_path() / "bin" / "paceline";
}

QProcessEnvironment variablesFor(const History& history) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PACELINE_HOME", QString::fromStdString(storablePath(history.home())));
    return variables;
}

void startProgram(QProcess& process, const std::vector<std::string>& words) {
    setCommand(process, words);
    process.start();
    if (!process.waitForStarted()) {
        refuseStart(process);
    }
}

ProgramOutput runProgram(const std::vector<std::string>& words, std::chrono::seconds patience,
                         const std::function<void()>& whileWaiting, const std::function<void(QProcess&)>& setUp) {
    QProcess process;
    setUp(process);
    process.setStandardInputFile(QProcess::nullDevice());
    try {
        startProgram(process, words);
    } catch (const Error& error) {
        return {.errors = error.what()};
    }
    for (const QDeadlineTimer deadline(patience);
         process.state() != QProcess::NotRunning && !process.waitForFinished(100);) {
        if (deadline.hasExpired()) {
            process.kill();
        }
        whileWaiting();
    }
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

std::string lastLines(std::string_view output, int lines) {
    constexpr std::size_t mostBytes = 600;
    const QString end = QString::fromUtf8(output.substr(output.size() - std::min(output.size(), mostBytes)));
    const QStringList all = end.split(QRegularExpression("[\r\n]+"), Qt::SkipEmptyParts);
    return all.last(std::min<qsizetype>(lines, all.size()))
        .join(' ')
        .replace(QRegularExpression(R"([\p{Cc}\p{Cf}])"), " ")
        .simplified()
        .toStdString();
}

void spawnDetached(const History& history, std::vector<std::string> words, const Path& folder, int descriptor) {
    QProcess process;
    words.insert(words.begin(), commandLineProgram());
    setCommand(process, words);
    process.setProcessEnvironment(variablesFor(history));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    // Qt takes only paths that are UTF-8.
    process.setChildProcessModifier([descriptor, &folder] {
        workIn(folder.c_str(), "errors.txt");
        passOnDescriptor(descriptor);
    });
    if (!process.startDetached()) {
        refuseStart(process);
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

QRegularExpressionMatch matchWhole(const char* pattern, const std::string& text) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(QString::fromStdString(text));
}

} // namespace paceline
