#include "inputs/output_guard.h"

#include "base/safe_text.h"
#include "base/spelling.h"
#include "data/prepare/source.h"
#include "experiment/schema.h"
#include "history/history.h"
#include "history/home_folder.h"
#include "history/run_queries.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace paceline {
namespace {

namespace fs = std::filesystem;

bool areSame(const Path& first, const Path& second) {
    std::error_code ignored;
    return fs::equivalent(first, second, ignored);
}

/// `path` has no links in it. Mounts may still give `folder` several names.
bool liesIn(Path path, const Path& folder) {
    for (; !areSame(path, folder); path = path.parent_path()) {
        if (!path.has_relative_path()) {
            return false;
        }
    }
    return true;
}

bool hasNameUnder(const Path& file, const Path& folder) {
    std::error_code ignored;
    return fs::hard_link_count(file, ignored) > 1 &&
           std::ranges::any_of(
               fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, ignored),
               [&file](const Path& other) { return areSame(file, other); });
}

bool belongsToHome(const Path& target, bool replaces, const Path& home) {
    if (replaces && (liesIn(target, home) || hasNameUnder(target, home))) {
        return true;
    }
    for (Path part = target; part.has_relative_path(); part = part.parent_path()) {
        // The second is a backup, or another home.
        if ((areSame(part.parent_path(), home) && isNameInHome(part.filename())) ||
            (replaces && part.filename() == "runs" && fs::exists(part.parent_path() / historyFileName))) {
            return true;
        }
    }
    // People move the runs to a larger disk, and leave a link.
    std::error_code ignored;
    return std::ranges::any_of(fs::directory_iterator(home, ignored), [&target](const Path& entry) {
        return isNameInHome(entry.filename()) && liesIn(target, entry);
    });
}

bool isDatabase(const Path& file) {
    std::string head(15, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return head == "SQLite format 3";
}

bool isAmong(const Path& file, const std::vector<Path>& files) {
    return std::ranges::any_of(files, [&file](const Path& other) { return areSame(file, other); });
}

/// What a run reads by one of its options.
struct Input {
    RunRecord run;
    std::string key;
    Path path;

    [[nodiscard]] std::vector<Path> files() const {
        try {
            return run.isDamaged ? filesOfSource(path) : filesOfOption(run.experiment(), key);
        } catch (const InputError&) { // The reader would refuse it as it is now.
            return filesOfSource(path);
        }
    }
};

/// One run stands for all that read the same path in the same way.
std::vector<Input> inputsIn(const History& history) {
    std::vector<Input> inputs;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (option.type != OptionType::File) {
                continue;
            }
            for (const auto& [id, stored] : readersOf(history, option.key)) {
                if (const Path path = storedPath(stored); path.is_absolute()) {
                    inputs.push_back({history.run(id), option.key, path});
                }
            }
        }
    }
    return inputs;
}

/// Only the reader knows which names it takes for data, so it is asked with an empty file of that name in place.
bool wouldBeRead(const Path& file, const Input& input) {
    const std::vector<Path> before = input.files();
    std::ofstream(file, std::ios::app).close();
    const bool changes = input.files() != before;
    std::error_code ignored;
    fs::remove(file, ignored);
    return changes;
}

void refuseIfInput(const Path& target, const Path& real, const History& history) {
    std::error_code ignored;
    const bool isNew = !fs::exists(fs::symlink_status(real, ignored));
    for (const Input& input : inputsIn(history)) {
        if (!isNew && isAmong(real, input.files())) {
            throw InputError(Text::tr("“%1” is an input of run %2, by its %3. Write to another file.")
                                 .arg(target.string())
                                 .arg(input.run.id)
                                 .arg(input.key));
        }
        if (isNew && liesIn(real, input.path) && wouldBeRead(real, input)) {
            throw InputError(Text::tr("“%1” would become a part of the data of run %2. Write to another folder.")
                                 .arg(target.string())
                                 .arg(input.run.id));
        }
    }
}

} // namespace

void checkOutput(const Path& target, const OutputUse& use) {
    std::error_code ignored;
    const Path absolute = fs::absolute(target);
    const Path real = fs::weakly_canonical(absolute, ignored);
    const bool replaces = fs::is_regular_file(absolute, ignored);
    if (belongsToHome(real, replaces, use.home) || liesIn(real, resourceFolder())) {
        throw InputError(Text::tr("“%1” is among Paceline's own files. Write to another place.").arg(target.string()));
    }
    if (use.kind != OutputKind::Folder && fs::is_directory(absolute, ignored)) {
        throw InputError(Text::tr("“%1” is a folder. Name a file in it.").arg(target.string()));
    }
    if (use.kind != OutputKind::Folder && !fs::exists(absolute.parent_path(), ignored)) {
        throw InputError(missingFile(absolute.parent_path()));
    }
    if (use.kind == OutputKind::Folder || (!replaces && fs::exists(absolute, ignored))) {
        return;
    }
    // No run knows its experiment file or its bundles, nor this home of any other.
    const std::string extension = lowercase(real.extension().string());
    if (replaces && ((extension == ".toml" && use.kind != OutputKind::ExperimentFile) ||
                     (extension == ".paceline" && use.kind != OutputKind::Bundle) || isDatabase(real))) {
        throw InputError(
            Text::tr("“%1” is an experiment, a bundle or a database. Write to another file.").arg(target.string()));
    }
    for (const Path& source : use.sources) {
        if (source.is_absolute() && isAmong(real, filesOfSource(source, {.withoutLabels = true}))) {
            throw InputError(
                Text::tr("“%1” holds the rows. Write the predictions to another file.").arg(target.string()));
        }
    }
    if (fs::exists(use.home, ignored)) {
        refuseIfInput(target, real, History(use.home));
    }
}

} // namespace paceline
