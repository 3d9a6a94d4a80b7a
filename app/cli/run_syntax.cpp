#include "app/cli/rank_commands.h"

namespace paceline::cli {

void addRunCommands(CommandLine& line) {
    auto& given = line.keep<RunArguments>();
    auto& id = line.keep<std::string>();
    auto& claim = line.keep<std::string>();
    const Text detach = Text::tr("Leave it running in the background");
    const Text study = Text::tr("Also every other run of its study");

    given.where.addTo(
        line.add("run", Text::tr("Run an experiment"),
                 [&] {
                     given.command = line.command();
                     return underOwnLauncher(given, [&] { return run(given); });
                 })
            .optionalWord("EXPERIMENT", given.experiment,
                          Text::tr("An experiment file or a preset; or, after all flags, -- and your own command"))
            .repeated("--set", "KEY=VALUE", given.assignments, Text::tr("Change an option; may be repeated"))
            .flag("--detach", given.detach, detach)
            .json(given.json));
    line.add("pause", Text::tr("Pause a run at a checkpoint"),
             [&] { return interrupt(parseRunId(id), Request::Pause, given); })
        .runId(id)
        .json(given.json);
    line.add("stop", Text::tr("Stop a run at a checkpoint"),
             [&] { return interrupt(parseRunId(id), Request::Stop, given); })
        .runId(id)
        .json(given.json)
        .flag("--study", given.wholeStudy, study);
    given.where.addRanksTo(
        line.add("resume", Text::tr("Go on with a paused, stopped or failed run"),
                 [&] { return underOwnLauncher(given, [&] { return resume(parseRunId(id), given); }); })
            .runId(id)
            .repeated("--set", "KEY=PATH", given.assignments,
                      Text::tr("Where a file of the run has moved to; may be repeated"))
            .flag("--detach", given.detach, detach)
            .json(given.json)
            .flag("--study", given.wholeStudy, study));
    line.add("grow", Text::tr("Give a run's study more seeds or values, and run what is new"),
             [&] { return growStudyOf(parseRunId(id), given); })
        .runId(id)
        .repeated("--set", "KEY=VALUE", given.assignments, Text::tr("As in study.seeds=[0,1,2]; may be repeated"))
        .flag("--detach", given.detach, detach)
        .json(given.json);
    line.add("queue", Text::tr("Work through the queued runs of studies, as after a restart"), queue);
    line.add("work", {}, [&] { return work(parseRunId(id), static_cast<int>(parseRunId(claim))); })
        .runId(id)
        .option("--claim", "DESCRIPTOR", claim, {});
    line.add("rank", {}, [&] { return workAsRank(parseRunId(id)); }).runId(id);
}

} // namespace paceline::cli
