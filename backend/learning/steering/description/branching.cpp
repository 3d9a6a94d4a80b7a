#include "learning/steering/description/branching.h"

#include "base/error.h"
#include "experiment/options/sections.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated/description/privacy.h"

namespace paceline {
namespace {

bool isGone(const std::string& path) {
    return path.starts_with(onHostPrefix) || (Path(path).is_absolute() && !std::filesystem::exists(path));
}

} // namespace

std::vector<std::string> changedKeys(const Experiment& before, const Experiment& after) {
    std::vector<std::string> keys;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if ((before.applies(option.key) || after.applies(option.key)) &&
                before.value(option.key) != after.value(option.key)) {
                keys.push_back(option.key);
            }
        }
    }
    return keys;
}

std::vector<Objection> objectionsToBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps) {
    if (!isSteered(parent)) {
        return {{"method", Text::tr("Only runs of train, federated and parameter-server can be branched from.")}};
    }
    if (hasOwnClients(parent)) {
        return {{"method", Text::tr("A run with clients of its own cannot be branched from.")}};
    }
    if (changed[keys::data::source].starts_with(onHostPrefix)) {
        return {{"data.source",
                 Text::tr("A branch runs on this machine, but the data is only on the host. Branch there.")}};
    }
    if (changed.isStudy()) {
        return {{"name", Text::tr("A branch is one run, not a study.")}};
    }
    if (isPrivate(parent) != isPrivate(changed)) {
        return {{"privacy.epsilon", Text::tr("A branch cannot switch privacy on or off: ε must cover every round.")}};
    }
    std::vector<Objection> objections;
    for (const std::string& key : changedKeys(parent, changed)) {
        // The fingerprint shows whether data that has moved is the same.
        const bool hasMoved = (key == "data.source" || key == "data.test") && changed.has(key) && parent.has(key) &&
                              isGone(parent.text(key));
        if (optionFor(key).shapesState && !hasMoved) {
            objections.push_back({key, Text::tr("A branch cannot change %1: the checkpoint depends on it.").arg(key)});
        } else if (key.ends_with("momentum") && (parent.number(key) == 0 || changed.number(key) == 0)) {
            objections.push_back({key, Text::tr("A branch can change %1, but not from or to 0.").arg(key)});
        }
    }
    if (const std::string key(lengthKey(changed).name); keptSteps >= scheduledSteps(changed)) {
        objections.push_back(
            {key, Text::tr("The checkpoint is at step %1, so raise %2 above that.").arg(keptSteps).arg(key)});
    }
    return objections;
}

void refuseBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps) {
    if (const auto objections = objectionsToBranch(parent, changed, keptSteps); !objections.empty()) {
        throw InputError(objections.front().text);
    }
}

void branchCheckpoint(Snapshot& checkpoint, const Experiment& parent, const Experiment& changed, bool hasFinished) {
    const Archive job = Archive::restoring(checkpoint).scope("job");
    std::int64_t kept = 0;
    job.field("path/kept", kept);
    refuseBranch(parent, changed, kept);
    if (hasFinished && parent.has(keys::privacy::epsilon) && changed.has(keys::privacy::epsilon) &&
        changed[keys::privacy::epsilon] <= parent[keys::privacy::epsilon]) {
        throw InputError(Text::tr("The run has used up its budget, and a branch adds to what it spent. Raise "
                                  "privacy.epsilon above %1.")
                             .arg(parent[keys::privacy::epsilon]));
    }
    const auto isOfSchedule = [](const std::string& key) { return key.starts_with("schedule."); };
    bool isNew = hasFinished || scheduledSteps(parent) != scheduledSteps(changed) ||
                 std::ranges::any_of(changedKeys(parent, changed), isOfSchedule) || hasNewSchedule(job);
    Archive::saving(checkpoint).field("job/new_schedule", isNew);
    checkpoint.erase("job/path/validator/stopped_early");
    checkpoint.erase("job/path/cut_short");
}

bool hasNewSchedule(const Archive& job) {
    bool isNew = false;
    job.field("new_schedule", isNew);
    return isNew;
}

} // namespace paceline
