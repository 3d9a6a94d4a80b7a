#include "user_code/code_files.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "experiment/study.h"
#include "history/home_folder.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "user_code/programs.h"

#include <QRegularExpression>

#include <deque>
#include <fstream>
#include <ranges>
#include <set>

namespace paceline {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t megabyte = 1'000'000;
constexpr std::uintmax_t largestSourceFile = megabyte;
constexpr std::uintmax_t mostCodeBytes = 2000 * megabyte;
constexpr std::size_t mostCodeFiles = 100'000;
/// Outside git, a subfolder with more is taken for data.
constexpr std::size_t mostEntriesInFolder = 500;
constexpr std::size_t mostEntriesSearched = 100'000;

bool nameMatches(const Path& name, const QRegularExpression& pattern) {
    return pattern.match(QString::fromStdString(name.filename().string())).hasMatch();
}

bool isSettingsFile(const Path& name) {
    static const QRegularExpression endings(R"(\.(toml|ya?ml|json|cfg|ini|gin)$)");
    return nameMatches(name, endings);
}

bool mayHoldSecrets(const Path& name) {
    static const QRegularExpression words(R"(secret|credential|password|api.?key|(^|[._-])(token|key)s?[._-])",
                                          QRegularExpression::CaseInsensitiveOption);
    return isSettingsFile(name) && nameMatches(name, words);
}

/// Most JSON is data, or what a script has written.
bool isOtherJson(const Path& name, const Strings& command) {
    return name.extension() == ".json" && lowercase(name.string()).find("conf") == std::string::npos &&
           std::ranges::none_of(command,
                                [&](const std::string& word) { return word.ends_with(name.filename().string()); });
}

Text sizeText(std::uintmax_t bytes) {
    return bytes < megabyte ? Text::tr("%1 kB").arg((bytes + 999) / 1000)
                            : Text::tr("%1 MB").arg(numberText(formatFixed(static_cast<double>(bytes) / megabyte, 1)));
}

std::vector<Path> listedByGit(const Path& folder, const QStringList& choice) {
    const std::string listing = outputOf("git", QStringList{"ls-files", "-z"} + choice, folder).value_or("");
    std::vector<Path> names;
    for (const auto name : std::views::split(listing, '\0')) {
        if (!name.empty()) {
            names.emplace_back(name.begin(), name.end());
        }
    }
    return names;
}

/// The nearest folders first.
std::vector<Path> sourcesUnder(const Path& root) {
    std::vector<Path> names;
    std::size_t searched = 0;
    for (std::deque<Path> folders = {root}; !folders.empty() && searched < mostEntriesSearched; folders.pop_front()) {
        const bool isRoot = searched == 0;
        std::vector<fs::directory_entry> entries;
        std::error_code ignored;
        for (fs::directory_iterator entry(folders.front(), ignored), end;
             entry != end && (isRoot || entries.size() <= mostEntriesInFolder); entry.increment(ignored)) {
            entries.push_back(*entry);
        }
        searched += entries.size();
        if (!isRoot && entries.size() > mostEntriesInFolder) {
            continue;
        }
        for (const fs::directory_entry& entry : entries) {
            if (entry.is_directory(ignored) && !entry.is_symlink(ignored) && !holdsNoWork(entry)) {
                folders.push_back(entry);
            } else if (isSourceFile(entry) && entry.is_regular_file(ignored)) {
                names.push_back(entry.path().lexically_relative(root));
            }
        }
    }
    return names;
}

/// A file of source code that the command names, or else a program of the user's that is a text, as in ./train.
std::optional<Path> scriptFileOf(const Strings& command, const Path& folder) {
    const std::optional<std::string> named = scriptIn(command);
    const Path file = folder / named.value_or(command.front());
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) {
        return std::nullopt;
    }
    const Path place = fs::canonical(file.parent_path());
    std::string start(2, ' ');
    std::ifstream(file).read(start.data(), 2);
    const bool isOwnProgram = start == "#!" && Path(command.front()).is_relative() &&
                              Path(command.front()).has_parent_path() &&
                              (place == fs::canonical(folder) || !holdsNoWork(place.parent_path()));
    return named || isOwnProgram ? std::optional(place / file.filename()) : std::nullopt;
}

void requireWithinLimits(const CodeFiles& code) {
    if (code.files.size() > mostCodeFiles || code.bytes > mostCodeBytes) {
        throw InputError(Text::tr("The code in “%1” is more than can be kept for a run, which is %2 files and %3. Keep "
                                  "data out of git, or choose a smaller script.folder.")
                             .arg(code.root.string())
                             .arg(mostCodeFiles)
                             .arg(sizeText(mostCodeBytes)));
    }
}

} // namespace

bool isSourceFile(const Path& name) {
    static const QRegularExpression endings(
        R"(^[^.].*\.(py|pyx|pyi|sh|bash|R|r|jl|lua|m|js|c|cc|cpp|cu|cuh|h|hpp)$|^requirements.*\.txt$|^Makefile$)");
    return nameMatches(name, endings) || (isSettingsFile(name) && !name.filename().string().starts_with('.'));
}

bool holdsNoWork(const Path& folder) {
    static const QRegularExpression names(R"(^(\..*|__pycache__|node_modules|site-packages)$)");
    std::error_code ignored;
    return nameMatches(folder, names) ||
           std::ranges::any_of(std::array{"pyvenv.cfg", "conda-meta", historyFileName},
                               [&](const char* mark) { return fs::exists(folder / mark, ignored); });
}

bool liesWithin(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

Path folderOfCode(const Strings& command, const Path& folder) {
    if (!fs::is_directory(folder)) {
        throw InputError(Text::tr("%1: %2").arg(keys::script::folder.name).arg(missingFile(folder)));
    }
    const Path real = fs::canonical(folder);
    const std::optional<Path> script = scriptFileOf(command, folder);
    return script && !liesWithin(*script, real) ? script->parent_path() : real;
}

CodeFiles codeOf(const Strings& command, const Path& folder, CodeUse use) {
    CodeFiles code{.root = folderOfCode(command, folder)};
    // A folder of which git tracks nothing may still lie in some repository.
    code.isOfGit = !listedByGit(code.root, {}).empty();
    if (code.isOfGit) {
        const std::string up = outputOf("git", {"rev-parse", "--show-cdup"}, code.root).value_or("");
        code.root = fs::canonical(code.root / trimmed(up));
    }
    const std::vector<Path> found =
        code.isOfGit ? listedByGit(code.root, {"--recurse-submodules"}) : sourcesUnder(code.root);
    std::set<Path> names(found.begin(), found.end());
    if (const std::optional<Path> script = scriptFileOf(command, folder)) {
        code.script = script->lexically_relative(code.root);
        names.insert(code.script);
    }
    for (const Path& name : names) {
        std::error_code ignored;
        const Path file = code.root / name;
        const bool isLink = code.isOfGit && name != code.script && fs::is_symlink(file, ignored);
        if (!isLink && !(fs::is_regular_file(file, ignored) && std::ifstream(file).is_open())) {
            continue; // It has been deleted since the commit, or is another user's.
        }
        const std::uintmax_t bytes = isLink ? 0 : fs::file_size(file);
        const bool isWanted = code.isOfGit
                                  ? use == CodeUse::OnHost || bytes <= largestSourceFile
                                  : bytes <= largestSourceFile && !mayHoldSecrets(name) && !isOtherJson(name, command);
        if (isWanted || name == code.script) {
            code.files.push_back({name, bytes, isLink});
            code.bytes += bytes;
            requireWithinLimits(code);
        } else {
            code.leftOut.push_back(name);
        }
    }
    return code;
}

CodeFiles codeForHost(const Experiment& experiment) {
    const Experiment run = expandStudy(experiment).front().experiment;
    if (!runsUserCode(run) || folderOfCommand(run).starts_with(onHostPrefix) || commandOf(run).empty()) {
        return {};
    }
    CodeFiles code = codeOf(commandOf(run), folderOfCommand(run), CodeUse::OnHost);
    if (code.isOfGit) {
        std::ranges::copy_if(listedByGit(code.root, {"--others", "--exclude-standard"}),
                             std::back_inserter(code.leftOut),
                             [&code](const Path& name) { return isSourceFile(name) && name != code.script; });
    }
    return code;
}

Text CodeFiles::summary() const {
    const Text sent =
        isOfGit
            ? Plural::tr("The host gets %n file(s), %1: the script and what git tracks in “%2”.", nullptr, files.size())
            : Plural::tr("The host gets %n file(s), %1: the source files in “%2”.", nullptr, files.size());
    return sent.arg(sizeText(bytes))
        .arg(root.string())
        .then(leftOut.empty() ? Text()
                              : Plural::tr("It does not get %n source file(s), such as “%1”.", nullptr, leftOut.size())
                                    .arg(leftOut.front().string()));
}

} // namespace paceline
