#pragma once

#include "history/run_record.h"

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

// CLI11 is slow to compile, so only command_line.cpp sees it.
namespace paceline::cli {

/// One command's arguments. Each is parsed into a variable that must outlive the command line; see keep().
class Syntax {
public:
    explicit Syntax(CLI::App* app) : app_(app) {}

    Syntax word(const char* name, std::string& target, const Text& help) const;
    Syntax optionalWord(const char* name, std::string& target, const Text& help) const;
    /// Any number of words, also none.
    Syntax words(const char* name, std::vector<std::string>& target, const Text& help) const;
    /// `target` holds the default, if there is one.
    Syntax option(const char* name, const char* valueName, std::string& target, const Text& help) const;
    Syntax repeated(const char* name, const char* valueName, std::vector<std::string>& target, const Text& help) const;
    Syntax flag(const char* name, bool& target, const Text& help) const;

    Syntax runId(std::string& target) const;
    Syntax json(bool& target) const;

private:
    CLI::App* app_;
};

/// A word or a flag of a command, for the man page and the shells' completion.
struct ArgumentOutline {
    /// As in “--set”; empty for a word.
    std::string flag;
    /// As in “KEY=VALUE”; empty for a flag that takes no value.
    std::string valueName;
    std::string help;
    bool repeats = false;
};

struct CommandOutline {
    std::string name;
    std::string help;
    std::vector<ArgumentOutline> arguments;
};

class CommandLine {
public:
    CommandLine();
    ~CommandLine();

    /// `action` returns the exit status, or throws Error. A command without help is left out of --help.
    Syntax add(const char* name, const Text& help, std::function<int()> action);

    /// A variable that lives as long as the command line.
    template <typename T>
    T& keep() {
        return *static_cast<T*>(kept_.emplace_back(std::make_shared<T>()).get());
    }

    /// For `run`, the words after --, which are not parsed.
    [[nodiscard]] const Strings& command() const { return command_; }

    int execute(int argc, char** argv);
    /// The commands that --help shows.
    [[nodiscard]] std::vector<CommandOutline> outline() const;

private:
    void refuseExtras() const;

    std::unique_ptr<CLI::App> app_;
    std::map<CLI::App*, std::function<int()>> actions_;
    std::vector<std::shared_ptr<void>> kept_;
    Strings command_;
};

/// Both throw InputError.
RunId parseRunId(const std::string& text);
std::vector<RunId> parseRunIds(const std::vector<std::string>& words);

} // namespace paceline::cli
