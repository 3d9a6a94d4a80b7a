#include "methods/script/code_record.h"

#include "base/spelling.h"
#include "methods/script/description/command.h"
#include "methods/script/script_process.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace paceline::script {
namespace {

constexpr qint64 longestCodeText = 4 << 20;

constexpr const char* packageLister = R"py(
import json, platform
from importlib import metadata
packages = {str(each.metadata["Name"]): each.version for each in metadata.distributions()}
print(json.dumps({"python": platform.python_version(), "packages": dict(sorted(packages.items()))}))
)py";

/// Nothing if it fails.
std::optional<std::string> outputOf(const QString& program, const QStringList& arguments, const Path& folder) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(20'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return std::nullopt;
    }
    return process.read(longestCodeText).toStdString();
}

} // namespace

Json codeRecord(const Strings& command, const Path& folder) {
    Json record = Json::object();
    const auto git = [&folder](const QStringList& arguments) { return outputOf("git", arguments, folder); };
    if (const auto commit = git({"rev-parse", "HEAD"})) {
        record["commit"] = trimmed(*commit);
        record["branch"] = trimmed(git({"branch", "--show-current"}).value_or(""));
        record["diff"] = git({"diff", "--no-ext-diff", "--no-textconv", "--no-color", "HEAD"}).value_or("");
    }
    if (const auto script = scriptIn(command)) {
        if (QFile file(folder / *script); file.open(QFile::ReadOnly)) {
            record["script"] = *script;
            record["source"] = file.read(longestCodeText).toStdString();
        }
    }
    if (Path(command.front()).filename().string().starts_with("python")) {
        // Not in the script's folder, whose modules could take the place of Python's own.
        const auto listed = outputOf(findProgram(command.front(), folder), {"-c", packageLister}, "/");
        if (const Json python = Json::parse(listed.value_or(""), nullptr, false); python.is_object()) {
            record.update(python);
        }
    }
    return record;
}

} // namespace paceline::script
