#pragma once

#include "history/event_reader.h"
#include "tests/end_to_end/program.h"

namespace paceline::test {

/// The command line, with a folder of scripts and a PATH on which they find Python and git.
class ScriptProgram : public Program {
public:
    ScriptProgram() { variables.insert("PATH", qEnvironmentVariable("PATH")); }

    /// `run` for a file of that folder, with Python or sh as its name says.
    [[nodiscard]] QStringList runOf(const std::string& name, const std::string& source,
                                    const QStringList& settings = {}, const QStringList& arguments = {}) const {
        folder.write(name, source);
        QStringList words = {"run", "--json", "--set",
                             QString::fromStdString("script.folder=" + folder.path().string())};
        for (const QString& setting : settings) {
            words << "--set" << setting;
        }
        return words << "--" << (name.ends_with(".py") ? "python3" : "sh") << QString::fromStdString(name) << arguments;
    }

    /// As in "0:1.5 1:2", by step and value.
    [[nodiscard]] std::string curve(int id, const std::string& metric) const {
        std::string text;
        for (const CsvRow& row : rowsWhere(points(id), "metric", metric)) {
            text += (text.empty() ? "" : " ") + row.at("step") + ":" + row.at("value");
        }
        return text;
    }

    [[nodiscard]] std::vector<Json> records(RunId id, const std::string& name) const {
        std::vector<Json> found;
        for (const Record& record : EventReader(id).next(History(home.path())).records) {
            if (record.name == name) {
                found.push_back(Json::parse(record.content));
            }
        }
        return found;
    }

    /// Runs a line of sh in the folder, and returns what it prints.
    std::string shell(const QString& line) const {
        return wait(*start({"-c", "cd \"$0\" && " + line, QString::fromStdString(folder.path())}, "/bin/sh")).out;
    }
    void commitAll() const {
        shell("git init -q && git add -A && git -c user.name=a -c user.email=a@example.org commit -qm a");
    }

    [[nodiscard]] std::string log(int id) const { return (*this)({"log", QString::number(id)}).out; }
    [[nodiscard]] bool has(const std::string& file) const { return std::filesystem::exists(folder / file); }

    Scratch folder;
};

} // namespace paceline::test
