#include "base/spelling.h"
#include "experiment/options/sections.h"
#include "experiment/parameters.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"

namespace paceline {
namespace {

Text checkCommand(const Experiment& experiment) {
    const Strings command = experiment[keys::script::command];
    if (command.empty() || command.front().empty()) {
        return Text::tr("script.command must name a program and its arguments, as in: python train.py --lr {lr}");
    }
    const Values parameters = parametersOf(experiment);
    if (experiment[keys::seed] != 0 && !parameters.contains("seed")) {
        return Text::tr("A script does not see seed. Set params.seed instead.");
    }
    for (const std::string& name : placeholdersIn(command)) {
        if (!parameters.contains(name)) {
            return Text::tr("script.command has {%1}, but params.%1 is not set. For the text itself, write {{%1}}.")
                .arg(abbreviated(name));
        }
    }
    return {};
}

/// The script's file, or else the program.
Value defaultScriptName(const Experiment& experiment) {
    const Strings command = experiment[keys::script::command];
    const std::string name = command.empty() ? "" : Path(scriptIn(command).value_or(command.front())).stem().string();
    return name.empty() || hasControlCharacter(name) ? "script" : name;
}

Condition ifGiven(std::string_view key) {
    return [key](const Experiment& e) { return methodOf(e).runsCommand && e.has(key); };
}

Section scriptSection() {
    const Condition isScript = when(keys::method, {"script"});
    return {"script",
            Text::tr("Script"),
            {{.handle = keys::script::command,
              .label = Text::tr("Command"),
              .help = Text::tr("The program and its arguments. No shell reads them. {NAME} stands for params.NAME."),
              .fallback = Strings(),
              .applies = isScript,
              .check = checkCommand,
              .common = true},
             {.handle = keys::script::folder,
              .label = Text::tr("Folder"),
              .help = Text::tr("Where the command runs."),
              .fallback = ".",
              .applies = isScript,
              .common = true},
             {.handle = keys::script::metrics,
              .label = Text::tr("Patterns of metrics"),
              .help = Text::tr("Regular expressions for printed numbers of other forms. Each named group is a metric, "
                               "and the one called step is its step."),
              .fallback = Strings(),
              .applies = isScript},
             {.handle = keys::script::stopSeconds,
              .label = Text::tr("Time to save"),
              .help = Text::tr("Seconds between asking the script to end and killing it."),
              .range = Range::between(0, 86400),
              .fallback = 30,
              .applies = isScript},
             {.handle = keys::script::gpus,
              .label = Text::tr("GPUs for each run"),
              .help = Text::tr("How many GPUs each run of a study is given. With 0, it sees them all."),
              .range = Range::between(0, 64),
              .fallback = 1,
              .applies = isScript},
             {.handle = keys::script::restarts,
              .label = Text::tr("Restarts at the time limit"),
              .help = Text::tr("How often Slurm's time limit starts the script again, as long as it gets further."),
              .range = Range::between(0, 1000),
              .fallback = 5,
              .applies = isScript},
             {.handle = keys::script::project,
              .label = Text::tr("Project"),
              .help = Text::tr("Set by paceline.init."),
              .applies = ifGiven(keys::script::project)},
             {.handle = keys::script::group,
              .label = Text::tr("Group"),
              .help = Text::tr("Set by paceline.init."),
              .applies = ifGiven(keys::script::group)},
             {.handle = keys::script::id,
              .label = Text::tr("The script's own name for the run"),
              .help = Text::tr("Set by paceline.init."),
              .applies = ifGiven(keys::script::id)}}};
}

} // namespace

Method scriptMethod() {
    return {.name = "script",
            .label = Text::tr("Your own script"),
            .runsCommand = true,
            .trainsNetwork = false,
            .whyNotRanks =
                Text::tr("A script cannot use several ranks of Paceline's. Put torchrun or mpiexec in its command."),
            .section = scriptSection,
            .overrides = {.defaults = {{keys::name, defaultScriptName}, {keys::study::parallel, 1}},
                          .applies = {{keys::threads, always(false)}, {keys::checkpointSeconds, always(false)}}},
            .results = {{"train_seconds"}}};
}

} // namespace paceline
