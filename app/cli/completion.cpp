#include "app/cli/completion.h"

#include "app/cli/host_commands.h"
#include "experiment/presets.h"
#include "experiment/schema.h"
#include "history/history.h"

#include <algorithm>
#include <span>
#include <utility>

namespace paceline::cli {
namespace {

constexpr std::size_t mostRunsOffered = 200;

/// The candidates that begin with what has been typed.
class Offer {
public:
    explicit Offer(std::string typed) : typed_(std::move(typed)) {}

    [[nodiscard]] const std::string& typed() const { return typed_; }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::string text() const { return (files_ ? "files\n" : "\n") + lines_; }

    void addFiles() { files_ = true; }
    void add(const std::string& word, std::string meaning = {}) {
        if (word.starts_with(typed_)) {
            std::ranges::replace_if(meaning, [](unsigned char c) { return c < ' '; }, ' ');
            lines_ += word + "\t" + meaning + "\n";
            ++count_;
        }
    }

private:
    std::string typed_;
    std::string lines_;
    std::size_t count_ = 0;
    bool files_ = false;
};

void offerSettings(Offer& offer) {
    const std::size_t sign = offer.typed().find('=');
    if (sign == std::string::npos) {
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                offer.add(option.key + "=", option.label.str());
            }
        }
    } else if (const Option* option = findOption(offer.typed().substr(0, sign))) {
        for (const Choice& choice : option->choices) {
            offer.add(option->key + "=" + choice.name, choice.label.str());
        }
        if (option->type == OptionType::Flag) {
            offer.add(option->key + "=true");
            offer.add(option->key + "=false");
        } else if (option->type == OptionType::File) {
            offer.addFiles();
        }
    }
}

void offerRuns(Offer& offer) {
    // Pressing Tab must not create a history.
    if (std::filesystem::exists(homeFolder() / "history.sqlite") ||
        std::filesystem::exists(homeFolder() / "machines")) {
        const std::vector<RunRecord> runs = History().runs();
        for (auto run = runs.rbegin(); run != runs.rend() && offer.count() < mostRunsOffered; ++run) {
            offer.add(std::to_string(run->id), run->name);
        }
    }
}

void offerHosts(Offer& offer) {
    for (const Host& host : savedHosts(homeFolder())) {
        offer.add(host.name, host.destination);
    }
}

/// `given` is the number of words that a repeating argument has had so far.
void offerValues(Offer& offer, const ArgumentOutline& argument, std::size_t given) {
    const std::string& kind = argument.valueName;
    const auto addAll = [&](std::initializer_list<const char*> names) {
        std::ranges::for_each(names, [&](const char* name) { offer.add(name); });
    };
    if (kind == "KEY=VALUE") {
        offerSettings(offer);
    } else if (kind == "ID") {
        offerRuns(offer);
    } else if (kind == "EXPERIMENT") {
        offer.addFiles();
        for (const Preset& preset : presets()) {
            offer.add(preset.name, preset.summary.str());
        }
    } else if (kind == "FILE" || kind == "FOLDER" || kind == "PATH") {
        offer.addFiles();
    } else if (kind == "FORMAT") {
        addAll({"markdown", "latex", "csv"});
    } else if (kind == "LAYOUT") {
        addAll({"long", "wide", "runs"});
    } else if (kind == "ACTION" && given == 0) {
        addAll({"add", "test", "install", "remove"});
    } else if ((kind == "ACTION" && given == 1) || (argument.flag == "--host" && kind == "NAME")) {
        offerHosts(offer);
    }
}

void offerArguments(Offer& offer, const CommandOutline& command, std::span<const std::string> earlier) {
    const ArgumentOutline* awaitsValue = nullptr;
    std::size_t plainWords = 0;
    for (const std::string& word : earlier) {
        if (std::exchange(awaitsValue, nullptr) != nullptr) {
            continue;
        }
        if (!word.starts_with("--")) {
            ++plainWords;
        } else if (const auto flag = std::ranges::find(command.arguments, word, &ArgumentOutline::flag);
                   flag != command.arguments.end() && !flag->valueName.empty()) {
            awaitsValue = &*flag;
        }
    }
    if (awaitsValue != nullptr) {
        offerValues(offer, *awaitsValue, 0);
        return;
    }
    for (const ArgumentOutline& argument : command.arguments) {
        if (argument.flag.empty() && !offer.typed().starts_with('-')) {
            if (plainWords == 0 || argument.repeats) {
                offerValues(offer, argument, plainWords);
                return;
            }
            --plainWords;
        }
    }
    for (const ArgumentOutline& argument : command.arguments) {
        if (!argument.flag.empty()) {
            offer.add(argument.flag, argument.help);
        }
    }
    offer.add("--help", Text::tr("Show this help").str());
}

} // namespace

std::string completions(const std::vector<CommandOutline>& commands, const std::vector<std::string>& words) {
    Offer offer(words.back());
    if (words.size() == 1 && offer.typed().starts_with('-')) {
        offer.add("--help", Text::tr("Show this help").str());
        offer.add("--version", Text::tr("Show the version").str());
    }
    for (const CommandOutline& command : commands) {
        if (words.size() == 1) {
            offer.add(command.name, command.help);
        } else if (command.name == words.front()) {
            offerArguments(offer, command, std::span(words).subspan(1, words.size() - 2));
        }
    }
    return offer.text();
}

} // namespace paceline::cli
