#include "inputs/output_guard.h"

#include "core/schema.h"
#include "core/spelling.h"
#include "data/source_files.h"
#include "history/history.h"
#include "history/home_folder.h"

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
        if (areSame(part.parent_path(), home) && isNameInHome(part.filename())) {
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

bool isReadAs(const Path& file, const RunRecord& run, const std::string& key) {
    const Experiment experiment = run.experiment();
    try {
        return isAmong(file, filesOfOption(experiment, key));
    } catch (const InputError&) { // The reader would refuse it as it is now.
        return isAmong(file, filesOfSource(experiment.text(key)));
    }
}

void refuseIfInput(const Path& file, const History& history) {
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (option.type != OptionType::File) {
                continue;
            }
            // One run stands for all that read the same path in the same way.
            for (Statement row = history.database().query(
                     "SELECT min(id) FROM runs WHERE NOT purged AND json_valid(experiment) AND experiment ->> ?1 IS "
                     "NOT NULL "
                     "GROUP BY experiment ->> ?1, experiment ->> '$.data', experiment ->> '$.federated.partition'",
                     "$." + option.key);
                 row.next();) {
                const RunRecord run = history.run(row.integer(0));
                if (!run.isDamaged && Path(run.experiment().text(option.key)).is_absolute() &&
                    isReadAs(file, run, option.key)) {
                    throw InputError(Text::tr("“%1” is an input of run %2, by its %3. Write to another file.")
                                         .arg(file.string())
                                         .arg(run.id)
                                         .arg(option.key));
                }
            }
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
    if (!replaces) {
        return;
    }
    // A run does not know its experiment file, nor this home of any other.
    if ((use.kind != OutputKind::ExperimentFile && lowercase(real.extension().string()) == ".toml") ||
        isDatabase(real)) {
        throw InputError(Text::tr("“%1” is an experiment or a database. Write to another file.").arg(target.string()));
    }
    for (const Path& source : use.sources) {
        if (source.is_absolute() && isAmong(real, filesOfSource(source, {.withoutLabels = true}))) {
            throw InputError(
                Text::tr("“%1” holds the rows. Write the predictions to another file.").arg(target.string()));
        }
    }
    if (fs::exists(use.home, ignored)) {
        refuseIfInput(target, History(use.home));
    }
}

} // namespace paceline
