#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/completion.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/spelling.h"

#include <CLI/CLI.hpp>

namespace paceline::cli {

Syntax Syntax::word(const char* name, std::string& target, const Text& help) const {
    app_->add_option(name, target, help.str())->required();
    return *this;
}

Syntax Syntax::optionalWord(const char* name, std::string& target, const Text& help) const {
    app_->add_option(name, target, help.str());
    return *this;
}

Syntax Syntax::words(const char* name, std::vector<std::string>& target, const Text& help) const {
    app_->add_option(name, target, help.str());
    return *this;
}

Syntax Syntax::option(const char* name, const char* valueName, std::string& target, const Text& help) const {
    app_->add_option(name, target, help.str())->type_name(valueName)->capture_default_str();
    return *this;
}

Syntax Syntax::repeated(const char* name, const char* valueName, std::vector<std::string>& target,
                        const Text& help) const {
    app_->add_option(name, target, help.str())->type_name(valueName)->allow_extra_args(false);
    return *this;
}

Syntax Syntax::flag(const char* name, bool& target, const Text& help) const {
    app_->add_flag(name, target, help.str());
    return *this;
}

Syntax Syntax::runId(std::string& target) const {
    return word("ID", target, Text::tr("The run's number"));
}

Syntax Syntax::json(bool& target) const {
    return flag("--json", target, Text::tr("Print one JSON value"));
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>(Text::tr("Paceline runs training experiments and keeps their history.").str(),
                                      "paceline")) {
    app_->set_help_flag("-h,--help", Text::tr("Show this help").str());
    app_->set_version_flag("--version", "paceline " + programVersion(), Text::tr("Show the version").str());
    app_->require_subcommand(0, 1);
    app_->allow_extras(); // To refuse them with a suggestion.
}

CommandLine::~CommandLine() = default;

Syntax CommandLine::add(const char* name, const Text& help, std::function<int()> action) {
    CLI::App* command = app_->add_subcommand(name, help.str());
    if (help.empty()) {
        command->group("");
    }
    actions_[command] = std::move(action);
    return Syntax(command);
}

int CommandLine::execute(int argc, char** argv) {
    // The words are half typed, so they must not reach the parser.
    if (argc > 2 && std::string_view(argv[1]) == "--complete") {
        print(completions(outline(), {argv + 2, argv + argc}));
        return Done;
    }
    char** const end = argv + argc;
    if (char** dashes = std::find(argv, end, std::string_view("--"));
        dashes != end && std::string_view(argv[1]) == "run") {
        command_.assign(dashes + 1, end);
        argc = static_cast<int>(dashes - argv);
    }
    try {
        app_->parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app_->exit(request);
    } catch (const CLI::ParseError& error) {
        refuseExtras();
        throw InputError(Text::tr("%1. Add --help to see how the command is used.").arg(error.what()));
    }
    refuseExtras();
    if (app_->get_subcommands().empty()) {
        print(app_->help());
        return Refused;
    }
    return actions_.at(app_->get_subcommands().front())();
}

std::vector<CommandOutline> CommandLine::outline() const {
    std::vector<CommandOutline> commands;
    for (const CLI::App* command :
         app_->get_subcommands([](const CLI::App* each) { return !each->get_group().empty(); })) {
        auto& arguments = commands.emplace_back(command->get_name(), command->get_description()).arguments;
        for (const CLI::Option* option : command->get_options()) {
            if (option->get_positional()) {
                arguments.push_back(
                    {"", option->get_name(), option->get_description(), option->get_expected_max() > 1});
            } else if (option != command->get_help_ptr()) {
                arguments.push_back({option->get_name(), option->get_expected_max() == 0 ? "" : option->get_type_name(),
                                     option->get_description(), option->get_expected_max() > 1});
            }
        }
    }
    return commands;
}

void CommandLine::refuseExtras() const {
    const std::vector<std::string> extras = app_->remaining(true);
    if (extras.empty()) {
        return;
    }
    std::vector<std::string> known;
    for (const auto& [command, action] : actions_) {
        known.push_back(command->get_name());
        for (const CLI::Option* option : command->get_options()) {
            if (command->parsed()) {
                known.push_back(option->get_name());
            }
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

RunId parseRunId(const std::string& text) {
    if (const auto id = parseInteger(text)) {
        return *id;
    }
    throw InputError(Text::tr("“%1” is not a run's number. “paceline list” shows the runs.").arg(abbreviated(text)));
}

std::vector<RunId> parseRunIds(const std::vector<std::string>& words) {
    std::vector<RunId> ids(words.size());
    std::ranges::transform(words, ids.begin(), parseRunId);
    return ids;
}

} // namespace paceline::cli
