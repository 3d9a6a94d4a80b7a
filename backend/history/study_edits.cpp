#include "history/study_edits.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "experiment/schema.h"
#include "history/studies.h"
#include "methods/federated_tuning/description/keys.h"

#include <nlohmann/json.hpp>

#include <set>

namespace paceline {
namespace {

void setRunName(History& history, const RunRecord& run, const std::string& name) {
    if (run.isDamaged) {
        history.update(run.id, "name = name");
    } else {
        history.update(run.id, "name = ?, experiment = json_set(experiment, '$.name', ?)", name, name);
    }
}

Experiment unnamedSettings(const Experiment& run) {
    Experiment settings = run.resolved();
    settings.unset(keys::name);
    return settings;
}

std::string identityOf(const Experiment& run) {
    return toString(unnamedSettings(run).toJson());
}

/// Gives `run` the defaults that `stored` was made with, where those of this version are others.
void keepEarlierDefaults(Experiment& run, const Experiment& planned, const Experiment& stored) {
    static const std::set<std::string> notInherited = {"name", "seed", "threads", "schedule.manual", "script.id"};
    Values earlier;
    for (const auto& [key, value] : stored.given()) {
        if (!notInherited.contains(key) && !run.given().contains(key) && !planned.given().contains(key) &&
            run.applies(key) && run.value(key) == planned.value(key) && run.value(key) != value) {
            earlier[key] = value;
        }
    }
    run = run.with(earlier);
}

/// Names what `lost` has and the most similar of the `planned` runs has not.
[[noreturn]] void refuseToLose(RunId id, const Experiment& lost, const std::vector<StudyRun>& planned) {
    const Values had = unnamedSettings(lost).given();
    std::optional<Strings> fewest;
    for (const StudyRun& run : planned) {
        Strings differences;
        for (const auto& [key, value] : had) {
            if (run.experiment.value(key) != value) {
                differences.push_back(key);
            }
        }
        fewest = !fewest || differences.size() < fewest->size() ? differences : fewest;
    }
    const Text advice = Text::tr("Keep its values beside the new ones, delete it, or duplicate the study instead.");
    if (!fewest || fewest->empty()) {
        throw InputError(Text::tr("Run %1 would not be one of the study's runs any more.").arg(id).then(advice));
    }
    // A value that was given is the cause; the defaults only follow it.
    std::ranges::stable_partition(*fewest, [&lost](const std::string& key) { return lost.given().contains(key); });
    throw InputError(Text::tr("Run %1 has %2 = %3, which the study would not have any more.")
                         .arg(id)
                         .arg(fewest->front())
                         .arg(abbreviated(lost.text(fewest->front())))
                         .then(advice));
}

std::vector<StudyRun> furtherTrials(const Experiment& before, std::size_t present, const Experiment& after) {
    const auto essence = [](const Experiment& study) {
        return std::tuple(identityOf(expandStudy(study).front().experiment), study[keys::tuning::space],
                          study[keys::study::metric], study[keys::study::goal]);
    };
    if (!before.has(keys::study::tune) || !after.has(keys::study::tune) || essence(before) != essence(after)) {
        throw InputError(
            Text::tr("A study that tunes grows only by a higher study.tune. For other changes, duplicate it."));
    }
    std::vector<StudyRun> runs = expandStudy(after);
    runs.resize(runs.size() - std::min(present, runs.size()));
    return runs;
}

} // namespace

void renameStudy(History& history, StudyId id, std::string_view typed) {
    constexpr std::size_t longest = 500;
    const std::string name = typedText(trimmed(typed));
    if (name.empty() || name.size() > longest) {
        throw InputError(Text::tr("A study's name has 1 to %1 characters.").arg(longest));
    }
    Experiment().set(keys::name, name);
    Transaction transaction(history.database(), Transaction::Mode::Write);
    const std::string old = readStudy(history, id).name;
    history.database().run(
        "UPDATE studies SET name = ?1, experiment = json_set(experiment, '$.name', ?1) WHERE id = ?2", name, id);
    for (const RunId member : history.database().integers("SELECT id FROM runs WHERE study = ? AND NOT purged", id)) {
        const RunRecord run = history.run(member);
        const bool isCalledSo = run.name == old || run.name.starts_with(old + ": ");
        setRunName(history, run, isCalledSo ? name + run.name.substr(old.size()) : run.name);
    }
    transaction.commit();
}

std::string studyView(const History& history, StudyId id) {
    Statement row = history.database().query("SELECT shown FROM studies WHERE id = ?", id);
    return row.next() ? row.text(0) : "{}";
}

void setStudyView(History& history, StudyId id, const std::string& json) {
    history.database().run("UPDATE studies SET shown = ? WHERE id = ?", json, id);
}

StudyGrowth::StudyGrowth(const Experiment& before, const std::vector<RunRecord>& runs, const Experiment& after) {
    if (before.has(keys::study::tune) || after.has(keys::study::tune)) {
        added = furtherTrials(before, runs.size(), after);
        return;
    }
    // Stored settings change as a run works, so runs are matched by what their study had planned for them.
    std::map<std::pair<std::string, std::int64_t>, StudyRun> earlier;
    for (StudyRun& run : expandStudy(before)) {
        earlier[{run.variant, run.experiment[keys::seed]}] = std::move(run);
    }
    const std::vector<StudyRun> planned = expandStudy(after);
    std::multimap<std::string, std::size_t> places;
    for (std::size_t place = 0; place < planned.size(); ++place) {
        places.emplace(identityOf(planned[place].experiment), place);
    }
    std::vector<bool> isPresent(planned.size());
    // For each variant, what one of its runs was planned with, and the run.
    std::map<std::string, std::pair<Experiment, const RunRecord*>> models;
    for (const RunRecord& run : runs) {
        const auto known = earlier.find({run.variant, run.seed});
        const StudyRun was = known != earlier.end() ? known->second : StudyRun{run.variant, run.experiment()};
        const auto [first, last] = places.equal_range(identityOf(was.experiment));
        if (first == last) {
            refuseToLose(run.id, was.experiment, planned);
        }
        // Variants may be alike, where the grid's key does not apply to them.
        const auto free = std::find_if(first, last, [&](const auto& entry) { return !isPresent[entry.second]; });
        const std::size_t place = (free != last ? free : first)->second;
        isPresent[place] = true;
        kept.push_back({run.id, was, planned[place]});
        if (!run.isDamaged) {
            models.try_emplace(planned[place].variant, was.experiment, &run);
        }
    }
    for (std::size_t place = 0; place < planned.size(); ++place) {
        if (isPresent[place]) {
            continue;
        }
        StudyRun& run = added.emplace_back(planned[place]);
        if (!models.empty()) {
            const auto& [plan, stored] =
                (models.contains(run.variant) ? models.find(run.variant) : models.begin())->second;
            // Some defaults follow from the data, so another variant's count only if an upgrade may have changed them.
            const bool isOfEarlierVersion =
                stored->version != programVersion() && plan[keys::data::source] == run.experiment[keys::data::source];
            if (models.contains(run.variant) || isOfEarlierVersion) {
                keepEarlierDefaults(run.experiment, plan, stored->experiment());
            }
        }
    }
}

std::vector<RunId> growStudy(History& history, StudyId id, const Experiment& after, const StudyGrowth& growth) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (const auto& [member, before, now] : growth.kept) {
        history.update(member, "variant = ?", now.variant);
        if (const RunRecord run = history.run(member); run.name == before.experiment[keys::name]) {
            setRunName(history, run, now.experiment[keys::name]);
        }
    }
    if (readStudy(history, id).name != after[keys::name]) {
        renameStudy(history, id, after[keys::name]);
    }
    setStudyExperiment(history, id, after);
    history.database().run("UPDATE studies SET parallel = ? WHERE id = ?", after[keys::study::parallel], id);
    std::vector<RunId> added;
    for (const StudyRun& run : growth.added) {
        history.update(added.emplace_back(history.insertQueued(run.experiment)), "study = ?, variant = ?", id,
                       run.variant);
    }
    transaction.commit();
    return added;
}

} // namespace paceline
