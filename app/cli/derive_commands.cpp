#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "base/numbers.h"
#include "history/derived_runs.h"
#include "history/run_edits.h"

#include <algorithm>

namespace paceline::cli {
namespace {

int branch(RunId parent, const RunArguments& given) {
    History history = openHistory();
    Experiment changed = settingsToReuse(history.run(parent));
    for (const std::string& assignment : given.assignments) {
        changed.assign(assignment);
    }
    for (const std::string& key : changed.ignoredKeys()) {
        if (std::ranges::any_of(given.assignments,
                                [&](const std::string& set) { return set.starts_with(key + "="); })) {
            tell(Text::tr("%1 is ignored: it does not apply with these settings.").arg(key));
        }
    }
    return workOnNewRun(history, createBranch(history, parent, changed), given);
}

int repeat(RunId original, const RunArguments& given) {
    History history = openHistory();
    return workOnNewRun(history, createRepeat(history, original), given);
}

int setRate(RunId id, const std::string& rate) {
    History history = openHistory();
    requestRate(history, id, parseReal(rate).value_or(0));
    return Done;
}

} // namespace

void addDeriveCommands(CommandLine& line) {
    auto& given = line.keep<RunArguments>();
    auto& id = line.keep<std::string>();
    auto& rate = line.keep<std::string>();
    const Text detach = Text::tr("Leave it running in the background");
    line.add("repeat", Text::tr("Run a run again, exactly"), [&] { return repeat(parseRunId(id), given); })
        .runId(id)
        .flag("--detach", given.detach, detach)
        .json(given.json);
    line.add("branch", Text::tr("Go on from a run's checkpoint with other settings, as a new run"),
             [&] { return branch(parseRunId(id), given); })
        .runId(id)
        .repeated("--set", "KEY=VALUE", given.assignments, Text::tr("Change an option; may be repeated"))
        .flag("--detach", given.detach, detach)
        .json(given.json);
    line.add("rate", Text::tr("Set the rate of a running run by hand"), [&] { return setRate(parseRunId(id), rate); })
        .runId(id)
        .word("RATE", rate, Text::tr("The rate from now on"));
}

} // namespace paceline::cli
