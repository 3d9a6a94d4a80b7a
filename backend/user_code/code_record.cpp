#include "user_code/code_record.h"

#include "base/spelling.h"
#include "methods/script/description/command.h"
#include "user_code/code_files.h"
#include "user_code/programs.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr qint64 longestCodeText = 4 << 20;

constexpr const char* packageLister = R"py(
import json, platform
from importlib import metadata
packages = {str(each.metadata["Name"]): each.version for each in metadata.distributions()}
print(json.dumps({"python": platform.python_version(), "packages": dict(sorted(packages.items()))}))
)py";

} // namespace

Json sourceRecord(const Strings& command, const Path& folder) {
    Json record = Json::object();
    const auto git = [place = folderOfCode(command, folder)](const QStringList& arguments) {
        return outputOf("git", arguments, place);
    };
    if (const auto commit = git({"rev-parse", "HEAD"})) {
        record["commit"] = trimmed(*commit);
        record["branch"] = trimmed(git({"branch", "--show-current"}).value_or(""));
        record["diff"] = git({"diff", "--no-ext-diff", "--no-textconv", "--no-color", "HEAD"})
                             .value_or("")
                             .substr(0, longestCodeText);
    }
    if (const auto script = scriptIn(command)) {
        if (QFile file(folder / *script); file.open(QFile::ReadOnly)) {
            record["script"] = *script;
            record["source"] = file.read(longestCodeText).toStdString();
        }
    }
    return record;
}

Json packageRecord(const std::string& program, const QProcessEnvironment& variables) {
    // Not in the script's folder, whose modules could take the place of Python's own.
    const auto listed = Path(program).filename().string().starts_with("python")
                            ? outputOf(program, {"-c", packageLister}, "/", variables)
                            : std::nullopt;
    const Json python = Json::parse(listed.value_or(""), nullptr, false);
    return python.is_object() ? python : Json::object();
}

} // namespace paceline
