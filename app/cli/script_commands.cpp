#include "app/cli/commands.h"
#include "app/cli/rank_commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/wording.h"
#include "history/event_reader.h"
#include "methods/script/stored_code.h"
#include "methods/script/tensorboard_import.h"

#include <nlohmann/json.hpp>

namespace paceline::cli {
namespace {

script::RunJob runnerIn(History& history) {
    return [&history](const RunClaim& claim, std::unique_ptr<Job> job) {
        executeRun(history, claim, ownRanks(), std::move(job), catchInterrupts());
    };
}

int track() {
    catchInterrupts();
    History history;
    script::trackScript(history, 0, runnerIn(history));
    return Done;
}

int printLog(RunId id, bool json) {
    const History history = openHistory();
    EventNumber last = 0;
    Json lines = Json::array();
    for (const LogLine& line : readLog(history, history.run(id).id, last)) {
        if (json) {
            lines.push_back(
                {{"time", line.time}, {"output", line.level == LogLevel::Output}, {"text", inEnglish(line.text)}});
        } else {
            print(line.text.str() + "\n");
        }
    }
    if (json) {
        printJson(lines);
    }
    return Done;
}

int printCode(RunId id) {
    const History history = openHistory();
    printJson(script::storedCode(history, history.run(id).id));
    return Done;
}

} // namespace

RunId importTracked(History& history, const Path& file) {
    return script::importTrackedFile(history, file, runnerIn(history));
}

std::vector<RunId> importEventFiles(History& history, const Path& folder) {
    return script::importTensorBoard(history, folder, runnerIn(history));
}

void addScriptCommands(CommandLine& line) {
    auto& id = line.keep<std::string>();
    auto& json = line.keep<bool>();
    line.add("log", Text::tr("Print a run's log, with a script's output"),
             [&] { return printLog(parseRunId(id), json); })
        .runId(id)
        .json(json);
    line.add("code", Text::tr("Print the commit, diff, script and packages of a script's run, as JSON"),
             [&] { return printCode(parseRunId(id)); })
        .runId(id);
    line.add("track", {}, track);
}

} // namespace paceline::cli
