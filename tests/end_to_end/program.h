#pragma once

#include "base/platform.h"
#include "tests/support/csv_table.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace paceline::test {

struct Finished {
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] Json json() const { return Json::parse(out); }
};

/// The real command line, with a home folder of its own.
class Program {
public:
    static QString path() { return QString::fromStdString(programFolder().parent_path() / "bin" / "paceline"); }

    [[nodiscard]] std::unique_ptr<QProcess> start(const QStringList& arguments, const QString& program = path()) const {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment = variables;
        environment.insert("PACELINE_HOME", QString::fromStdString(home.path()));
        process->setProcessEnvironment(environment);
        process->start(program, arguments);
        process->waitForStarted();
        return process;
    }

    static Finished wait(QProcess& process) {
        process.waitForFinished(600'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    Finished operator()(const QStringList& arguments) const { return wait(*start(arguments)); }

    [[nodiscard]] Json show(int id) const { return (*this)({"show", QString::number(id), "--json"}).json(); }
    [[nodiscard]] std::vector<CsvRow> points(int id) const {
        return parseCsv((*this)({"export", QString::number(id), "--csv", "-"}).out);
    }

    Scratch home;
    /// Nothing else is inherited: the programs must run with no environment activated.
    QProcessEnvironment variables;
};

/// `run PRESET --json` with a --set for each of `settings`.
inline QStringList runArguments(const QString& preset, const QStringList& settings) {
    QStringList arguments = {"run", preset, "--json"};
    for (const QString& setting : settings) {
        arguments << "--set" << setting;
    }
    return arguments;
}

} // namespace paceline::test
