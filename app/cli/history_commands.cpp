#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/spelling.h"
#include "experiment/experiment_file.h"
#include "experiment/method.h"
#include "history/run_edits.h"
#include "history/typed_filter.h"
#include "inputs/pinned_inputs.h"
#include "placement/gathering.h"
#include "placement/run_queue.h"

namespace paceline::cli {
namespace {

struct ListArguments {
    std::string filter;
    bool archived = false;
    bool bin = false;
    bool json = false;
};

int list(const ListArguments& given) {
    History history = openHistory();
    keepLinksAwake(history);
    std::vector<RunRecord> runs = given.bin ? runsInBin(history) : history.runs();
    const bool hadRuns = !runs.empty() || given.bin;
    keepMatches(runs, given.filter);
    std::erase_if(runs, [&](const RunRecord& run) { return !given.bin && run.archived != given.archived; });
    if (runs.empty() && !given.json) {
        tell(hadRuns ? Text::tr("No run matches.") : Text::tr("There are no runs yet. Try “paceline run quickstart”."));
    } else {
        printRuns(runs, given.json);
    }
    return Done;
}

int show(RunId id, bool json) {
    History history = openHistory();
    keepLinksAwake(history);
    const RunRecord run = history.run(id);
    if (run.deleted) {
        tell(Text::tr("Run %1 is in the bin. “paceline restore %1” brings it back.").arg(id));
    }
    printRun(run, history.runFolder(id), json);
    if (json) {
        return Done;
    }
    const Text tags = run.tags.empty() ? Text() : Text::tr("Tags: %1").arg(joined(run.tags, ", "));
    print("\n");
    for (const Text& line :
         {tags, Text::plain(run.notes),
          Text::tr("Started %1 on %2 with Paceline %3.")
              .arg(formatTimestamp(run.created))
              .arg(run.host)
              .arg(run.version),
          methodNamed(run.method).runsCommand ? Text() : Text::tr("Data fingerprint: %1").arg(run.fingerprint)}) {
        print(line.empty() ? "" : line.str() + "\n");
    }
    print("\n" + toToml(run.experiment()));
    return Done;
}

} // namespace

History openHistory() {
    History history;
    std::ranges::for_each(catchUp(history), tell);
    try {
        pinUpgradedRuns(history);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): on a full disk it waits for a later command.
    }
    return history;
}

void keepMatches(std::vector<RunRecord>& runs, const std::string& filterText) {
    if (filterText.empty()) {
        return;
    }
    std::ranges::for_each(runs, &RunRecord::fields);
    const RunFilter filter = typedFilter(filterText);
    std::erase_if(runs, [&](const RunRecord& run) { return !filter.accepts(run); });
    if (runs.empty() && !filter.doubt().empty()) {
        throw InputError(Text::tr("--filter: %1").arg(filter.doubt()));
    }
}

void addHistoryCommands(CommandLine& line) {
    auto& given = line.keep<ListArguments>();
    auto& id = line.keep<std::string>();
    line.add("list", Text::tr("List the runs"), [&] { return list(given); })
        .option("--filter", "TEXT", given.filter, Text::tr("Words and conditions, such as “test_accuracy > 0.88”"))
        .flag("--archived", given.archived, Text::tr("List the archived runs instead"))
        .flag("--bin", given.bin, Text::tr("List the deleted runs instead"))
        .json(given.json);
    line.add("show", Text::tr("Show a run's results and settings"), [&] { return show(parseRunId(id), given.json); })
        .runId(id)
        .json(given.json);
}

} // namespace paceline::cli
