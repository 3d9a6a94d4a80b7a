#include "launch/helper_program.h"

#include "base/error.h"
#include "base/platform.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

namespace paceline {

Path commandLineProgram() {
    // Tests and benchmarks sit in a folder beside bin.
    return programFolder().parent_path() / "bin" / "paceline";
}

void startProgram(QProcess& process, const std::vector<std::string>& words) {
    QStringList arguments;
    std::ranges::transform(words, std::back_inserter(arguments), QString::fromStdString);
    process.start(arguments.front(), arguments.sliced(1));
    if (!process.waitForStarted()) {
        throw Error(Text::tr("Cannot start “%1”: %2.").arg(words.front()).arg(process.errorString().toStdString()));
    }
}

ProgramOutput runProgram(const std::vector<std::string>& words, std::chrono::seconds patience,
                         const std::function<void()>& whileWaiting) {
    QProcess process;
    return runProgram(process, words, patience, whileWaiting);
}

ProgramOutput runProgram(QProcess& process, const std::vector<std::string>& words, std::chrono::seconds patience,
                         const std::function<void()>& whileWaiting) {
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
        if (whileWaiting) {
            whileWaiting();
        }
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

} // namespace paceline
