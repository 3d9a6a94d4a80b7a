#include "inputs/moved_inputs.h"

#include "experiment/schema.h"
#include "history/input_records.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "history/studies.h"

namespace paceline {
namespace {

Values pathsIn(const std::vector<std::string>& assignments, const Experiment& settings) {
    Experiment given;
    for (const std::string& assignment : assignments) {
        given.assign(assignment);
    }
    for (const auto& [key, value] : given.given()) {
        if (optionFor(key).type != OptionType::File || !settings.given().contains(key)) {
            throw InputError(Text::tr("A resume can only say where the run's files have moved to. To change %1, branch "
                                      "from the run.")
                                 .arg(key));
        }
        if (const Path path = formatValue(value); path.is_absolute() && !std::filesystem::exists(path)) {
            throw InputError(Text::tr("%1: %2").arg(key).arg(missingFile(path)));
        }
    }
    if (given.given().size() != assignments.size()) {
        throw InputError(Text::tr("Give each --set one path, as in data.source=PATH."));
    }
    return given.given();
}

/// Changes those of the paths that `settings` has in common with `old`.
Experiment withPaths(Experiment settings, const Experiment& old, const Values& paths) {
    for (const auto& [key, path] : paths) {
        if (settings.value(key) == old.value(key)) {
            settings.set(key, path);
        }
    }
    return settings;
}

} // namespace

std::vector<std::string> missingInputs(const History& history, const RunRecord& run) {
    const Experiment settings = settingsWithKeptFiles(history, run);
    std::vector<std::string> keys;
    for (const auto& [key, value] : settings.given()) {
        const Path path = optionFor(key).type == OptionType::File ? formatValue(value) : "";
        if (run.isHere() &&
            (path.string().starts_with(onHostPrefix) || (path.is_absolute() && !std::filesystem::exists(path)))) {
            keys.push_back(key);
        }
    }
    return keys;
}

void moveInputs(History& history, RunId id, const std::vector<std::string>& assignments, bool wholeStudy) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const RunRecord named = history.run(id);
    refuseIfDamaged(named);
    const Experiment old = named.experiment();
    const Values paths = pathsIn(assignments, old);
    const auto isOnHost = [](const auto& path) { return formatValue(path.second).starts_with(onHostPrefix); };
    if (named.idOnHost != 0 && !std::ranges::all_of(paths, isOnHost)) {
        throw InputError(
            Text::tr("Run %1 reads its files on its host. Name a path there, as in host:/data/x.csv.").arg(id));
    }
    wholeStudy = wholeStudy && named.study != 0;
    if (!wholeStudy && isLive(named.status)) {
        throw InputError(Text::tr("Run %1 is already running.").arg(id));
    }
    for (const RunRecord& run : wholeStudy ? history.runsOfStudy(named.study) : std::vector{named}) {
        if (!isLive(run.status) && run.status != Status::Finished && !run.isDamaged) {
            moveOnTrial(history, run.id, withPaths(run.experiment(), old, paths));
        }
    }
    if (wholeStudy) { // A tuned study makes its further runs from this.
        setStudyExperiment(history, named.study, withPaths(studyExperiment(history, named.study), old, paths));
    }
    transaction.commit();
}

} // namespace paceline
