#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/spelling.h"

#include <CLI/CLI.hpp>

namespace paceline::cli {
namespace {

RunId parseRunId(const std::string& text) {
    if (const auto id = parseInteger(text)) {
        return *id;
    }
    throw InputError(Text::tr("“%1” is not a run's number. “paceline list” shows the runs.").arg(abbreviated(text)));
}

CsvLayout parseLayout(const std::string& name) {
    if (name == "long" || name == "wide") {
        return name == "long" ? CsvLayout::Long : CsvLayout::Wide;
    }
    if (name != "runs") {
        throw InputError(Text::tr("--layout must be long, wide or runs, not “%1”.").arg(abbreviated(name)));
    }
    return CsvLayout::Runs;
}

class CommandLine {
public:
    CommandLine() : app_(Text::tr("Paceline runs training experiments and keeps their history.").str(), "paceline") {
        app_.set_help_flag("-h,--help", Text::tr("Show this help").str());
        app_.set_version_flag("--version", "paceline " + programVersion(), Text::tr("Show the version").str());
        app_.require_subcommand(0, 1);
        app_.allow_extras(); // To refuse them with a suggestion.
        addRunCommands();
        addHistoryCommands();
        addReferenceCommands();
    }

    int execute(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            refuseExtras();
            throw InputError(Text::tr("%1. Add --help to see how the command is used.").arg(error.what()));
        }
        refuseExtras();
        if (app_.get_subcommands().empty()) {
            print(app_.help());
            return Refused;
        }
        return actions_.at(app_.get_subcommands().front())();
    }

private:
    CLI::App* add(const char* name, const Text& help, std::function<int()> action) {
        CLI::App* command = app_.add_subcommand(name, help.str());
        actions_[command] = std::move(action);
        return command;
    }

    CLI::App* withJson(CLI::App* command) {
        command->add_flag("--json", run_.json, Text::tr("Print one JSON value").str());
        return command;
    }

    CLI::App* withId(CLI::App* command) {
        command->add_option("ID", word_, Text::tr("The run's number").str())->required();
        return command;
    }

    CLI::App* withDetach(CLI::App* command) {
        command->add_flag("--detach", run_.detach, Text::tr("Leave it running in the background").str());
        return command;
    }

    void withStudy(CLI::App* command) {
        command->add_flag("--study", run_.wholeStudy, Text::tr("Also every other run of its study").str());
    }

    void addRunCommands() {
        CLI::App* start = add("run", Text::tr("Run an experiment"), [this] { return run(run_); });
        start->add_option("EXPERIMENT", run_.experiment, Text::tr("An experiment file or a preset").str())->required();
        start->add_option("--set", run_.assignments, Text::tr("Change an option; may be repeated").str())
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        withJson(withDetach(start));
        withJson(withId(add("pause", Text::tr("Pause a run at a checkpoint"),
                            [this] { return interrupt(parseRunId(word_), Request::Pause, run_); })));
        withStudy(withJson(withId(add("stop", Text::tr("Stop a run at a checkpoint"),
                                      [this] { return interrupt(parseRunId(word_), Request::Stop, run_); }))));
        withStudy(withJson(withDetach(withId(add("resume", Text::tr("Go on with a paused, stopped or failed run"),
                                                 [this] { return resume(parseRunId(word_), run_); })))));
        add("queue", Text::tr("Work through the queued runs of studies, as after a restart"), queue);
        CLI::App* detached = withId(add("work", {}, [this] { return work(parseRunId(word_), claim_); }));
        detached->group("")->add_option("--claim", claim_)->required();
    }

    void addHistoryCommands() {
        withJson(add("list", Text::tr("List the runs"), [this] { return list(run_.json); }));
        withJson(withId(add("show", Text::tr("Show a run's results and settings"),
                            [this] { return show(parseRunId(word_), run_.json); })));
        CLI::App* command = add("export", Text::tr("Write runs to CSV"), [this] {
            std::vector<RunId> ids(words_.size());
            std::ranges::transform(words_, ids.begin(), parseRunId);
            return exportRuns(ids, word_, parseLayout(layout_));
        });
        command->add_option("ID", words_, Text::tr("The runs' numbers; all runs if there are none").str());
        command->add_option("--csv", word_, Text::tr("The file to write, or - for standard output").str())
            ->type_name("FILE")
            ->required();
        command
            ->add_option("--layout", layout_,
                         Text::tr("long (a row a point), wide (a row a step) or runs (a row a run)").str())
            ->capture_default_str();
    }

    void addReferenceCommands() {
        CLI::App* command = withJson(add("inspect", Text::tr("Show what is read from a data file"),
                                         [this] { return inspect(word_, label_, run_.json); }));
        command->add_option("PATH", word_, Text::tr("A file, a folder or a built-in name").str())->required();
        command->add_option("--label", label_, Text::tr("The label column of a table").str())->type_name("COLUMN");
        withJson(add("presets", Text::tr("List the built-in experiments"), [this] { return listPresets(run_.json); }));
        add("options", Text::tr("List the keys of an experiment"), listOptions);
    }

    void refuseExtras() {
        const std::vector<std::string> extras = app_.remaining(true);
        if (extras.empty()) {
            return;
        }
        std::vector<std::string> known;
        for (const auto& [command, action] : actions_) {
            known.push_back(command->get_name());
            for (const CLI::Option* option : command->get_options()) {
                known.push_back(option->get_name());
            }
        }
        std::erase(known, extras.front());
        const bool isSetting = extras.front().find('=') != std::string::npos && !extras.front().starts_with('-');
        const Text suggestion =
            isSetting ? Text::tr("Put --set before each KEY=VALUE.") : didYouMean(extras.front(), known);
        throw InputError(
            Text::tr("“%1” is not expected here.")
                .arg(abbreviated(extras.front()))
                .then(suggestion.empty() ? Text::tr("Add --help to see how the command is used.") : suggestion));
    }

    CLI::App app_;
    std::map<CLI::App*, std::function<int()>> actions_;
    RunArguments run_;
    std::string word_;
    std::vector<std::string> words_;
    std::string layout_ = "long";
    std::string label_;
    int claim_ = -1;
};

} // namespace

int dispatch(int argc, char** argv) {
    return CommandLine().execute(argc, argv);
}

} // namespace paceline::cli
