#include "user_code/launch.h"

#include "base/platform/disks.h"
#include "history/script_files.h"
#include "methods/script/description/command.h"
#include "user_code/code_pack.h"
#include "user_code/programs.h"

namespace paceline {
namespace {

constexpr std::array pythonNames = {"python", "python3"};

Launch launchFromThisShell(const std::string& program) {
    Launch launch;
    for (const std::string& name : Strings{program, pythonNames[0], pythonNames[1]}) {
        const std::string found = name.find('/') == std::string::npos ? lookUpProgram(name, {}) : "";
        if (!found.empty()) {
            launch.programs[name] = found;
        }
    }
    return launch;
}

} // namespace

Launch Launch::of(const Path& runFolder) {
    const Path file = runFolder / runFile::launch;
    if (!std::filesystem::exists(file)) {
        return {};
    }
    const Json json = Json::parse(readTextFile(file, 1 << 20));
    return {json.at("programs").get<std::map<std::string, std::string>>(), json.at("on_host").get<bool>(),
            json.at("setup").get<std::string>(), json.at("of_study").get<bool>()};
}

void Launch::saveIn(const Path& runFolder) const {
    replaceFile(runFolder / runFile::launch,
                toString({{"programs", programs}, {"on_host", isOnHost}, {"setup", setup}, {"of_study", isOfStudy}}));
}

void Launch::putPythonFirst(QProcessEnvironment& variables) const {
    for (const char* name : pythonNames) {
        if (const auto kept = programs.find(name);
            kept != programs.end() && lookUpProgram(name, {}, variables) != kept->second) {
            variables.insert("PATH",
                             QString::fromStdString(Path(kept->second).parent_path()) + ":" + variables.value("PATH"));
        }
    }
}

void requireCommandHere(const Experiment& run) {
    const Strings command = commandOf(run);
    folderOfCode(command, folderOfCommand(run));
    findProgram(programKeyOf(run), command.front(), folderOfCommand(run));
}

CodeKeeper::~CodeKeeper() {
    std::error_code ignored;
    for (const auto& [meaning, folder] : folders_) {
        std::filesystem::remove_all(folder, ignored);
    }
}

Path CodeKeeper::read(const Experiment& run) {
    if (!runsUserCode(run) || folderOfCommand(run).starts_with(onHostPrefix)) {
        return {};
    }
    const Strings command = commandOf(run);
    Strings meaning = {folderOfCommand(run), command.front(), scriptIn(command).value_or("")};
    std::ranges::copy_if(command, std::back_inserter(meaning),
                         [](const auto& word) { return word.ends_with(".json"); });
    if (!folders_.contains(meaning)) {
        std::filesystem::create_directories(runsFolder_);
        const Path& folder = folders_[meaning] = makeUniqueFolder(runsFolder_, ".partial-");
        CodePack::write(folder / runFile::code, command, folderOfCommand(run), use_);
        launchFromThisShell(command.front()).saveIn(folder);
    }
    return folders_[meaning];
}

void CodeKeeper::give(const Experiment& run, const Path& runFolder) {
    if (const Path folder = read(run); !folder.empty()) {
        shareCode(folder, runFolder);
    }
}

void shareCode(const Path& from, const Path& to) {
    namespace fs = std::filesystem;
    for (const std::string name : {runFile::code, runFile::launch}) {
        if (!fs::exists(from / name)) {
            continue;
        }
        const Path partial = to / (name + ".partial");
        fs::create_directories(to);
        fs::remove(partial);
        std::error_code hasNoLinks;
        fs::create_hard_link(from / name, partial, hasNoLinks);
        if (hasNoLinks) {
            fs::copy_file(from / name, partial);
        }
        fs::rename(partial, to / name);
        fs::remove(partial); // Renaming leaves both names, if they are of one file.
    }
}

} // namespace paceline
