#include "app/cli/manual_pages.h"

#include "base/spelling.h"
#include "experiment/experiment.h"
#include "experiment/schema.h"

#include <algorithm>
#include <cmath>
#include <utility>

// Conditions and defaults are functions, so the page finds out about them by trying experiments.
namespace paceline::cli {
namespace {

constexpr const char* introduction = R"(# Options

Every key of an [experiment file](command-line.md#experiment-files) and of `--set`. `optimizer.lr` is the key `lr` in the
table `[optimizer]`. A dash means that the option is left out by default. `./dev docs` generates this page from the
schema, and `paceline options` prints a shorter form.
)";

using Names = std::vector<std::string>;

/// An experiment that has only its method set, or one choice more.
struct Probe {
    std::string method;
    std::string key;
    std::string choice;
    Experiment experiment;
};

/// For each method: its defaults, and then each choice that it offers.
std::vector<Probe> makeProbes() {
    std::vector<Probe> probes;
    for (const std::string& method : optionFor(keys::method).choiceNames()) {
        Experiment plain = Experiment().with({{"method", method}});
        // Some optimisers bring another default schedule, whose options would then seem to be theirs.
        if (plain.applies(keys::schedule::kind)) {
            plain = plain.with({{"schedule.kind", plain.text(keys::schedule::kind)}});
        }
        probes.push_back({method, "", "", plain});
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                if (option.key == "method" || !plain.applies(option.key)) {
                    continue;
                }
                const Names choices = option.type == OptionType::Flag     ? Names{"true", "false"}
                                      : option.type == OptionType::Choice ? option.choiceNames()
                                                                          : Names();
                for (const std::string& choice : choices) {
                    probes.push_back({method, option.key, choice, plain.with({{option.key, choice}})});
                }
            }
        }
    }
    return probes;
}

std::string code(const std::string& text) {
    return text.empty() ? "–" : "`" + text + "`";
}

std::string codeList(Names names) {
    std::ranges::transform(names, names.begin(), code);
    return joined(names, ", ");
}

void addOnce(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

/// Names under headings, all in the order in which they first came.
class Groups {
public:
    Names& operator[](const std::string& heading) {
        const auto found = std::ranges::find(groups_, heading, &Group::first);
        return found == groups_.end() ? groups_.emplace_back(heading, Names()).second : found->second;
    }

    /// Each group as its heading and its names.
    [[nodiscard]] std::string text(std::string_view separator) const {
        Names parts;
        for (const auto& [heading, names] : groups_) {
            parts.push_back(heading + " " + codeList(names));
        }
        return joined(parts, separator);
    }

private:
    using Group = std::pair<std::string, Names>;
    std::vector<Group> groups_;
};

std::string methodsSentence(const Names& methods) {
    Names others = optionFor(keys::method).choiceNames();
    std::erase_if(others, [&](const std::string& method) { return std::ranges::count(methods, method) > 0; });
    if (others.empty()) {
        return "";
    }
    return others.size() < methods.size() && others.size() < 3 ? " Not for " + codeList(others) + "."
                                                               : " For " + codeList(methods) + ".";
}

/// The methods that use the option, and in the first of them the choices that decide whether it does.
std::string scope(const Option& option, const std::vector<Probe>& probes, const std::vector<const Probe*>& users) {
    Names methods;
    Names deciding;
    for (const Probe* user : users) {
        addOnce(methods, user->method);
    }
    const Probe& first = *users.front();
    for (const Probe& probe : probes) {
        if (probe.method == first.method && probe.experiment.applies(option.key) == !first.key.empty()) {
            addOnce(deciding, probe.key);
        }
    }
    Groups conditions;
    for (const Probe* user : users) {
        if (user->method == first.method && std::ranges::count(deciding, user->key) > 0) {
            addOnce(conditions[code(user->key) + " ="], user->choice);
        }
    }
    const std::string condition = conditions.text(first.key.empty() ? " and " : " or ");
    return methodsSentence(methods) + (condition.empty() ? "" : " With " + condition + ".");
}

/// Where the default differs from that of the first user: by method, and within the first method by choice.
std::string otherDefaults(const Option& option, const std::vector<const Probe*>& users) {
    const Probe& first = *users.front();
    Groups others;
    std::string method = first.method;
    for (const Probe* user : users) {
        const bool opensMethod = std::exchange(method, user->method) != user->method;
        const std::string value = user->experiment.text(option.key);
        if (value == first.experiment.text(option.key) || user->key == option.key) {
            continue;
        }
        if (opensMethod) {
            addOnce(others[code(value) + " for"], method);
        } else if (method == first.method) {
            addOnce(others[code(value) + " with " + code(user->key) + " ="], user->choice);
        }
    }
    const std::string text = others.text("; ");
    return text.empty() ? "" : " Default " + text + ".";
}

/// Keeps Markdown from reading anything into a sentence.
std::string literal(std::string_view sentence) {
    std::string escaped;
    for (const char c : sentence) {
        escaped += std::string(std::string_view("\\|*<`~").find(c) == std::string_view::npos ? "" : "\\") + c;
    }
    return escaped;
}

std::string row(const Option& option, const std::vector<Probe>& probes) {
    std::vector<const Probe*> users;
    for (const Probe& probe : probes) {
        if (probe.experiment.applies(option.key)) {
            users.push_back(&probe);
        }
    }
    std::string meaning = literal(option.help.str());
    if (!option.choices.empty()) {
        meaning +=
            (option.type == OptionType::Choice ? " One of " : " Built in: ") + codeList(option.choiceNames()) + ".";
    } else if (std::isfinite(option.range.low)) {
        meaning += " Range: " + option.range.describe().str() + ".";
    }
    std::string fallback = code((users.empty() ? Experiment() : users.front()->experiment).text(option.key));
    if (option.key == "threads" || option.key == "study.parallel") {
        fallback = "Varies"; // With the cores of the machine that writes the page.
    } else if (option.key == "name") {
        fallback = "The method, or the script";
    } else if (option.type == OptionType::Folder) {
        fallback = "That of the file, or the current one";
    } else if (option.type == OptionType::Space) {
        meaning += " By default " + fallback + ", as far as they apply.";
        fallback = "Varies";
    } else if (option.key != "method" && !users.empty()) {
        meaning += scope(option, probes, users) + otherDefaults(option, users);
    }
    return "| " + code(option.key) + " | " + fallback + " | " + meaning + " |\n";
}

} // namespace

std::string optionsPage() {
    const std::vector<Probe> probes = makeProbes();
    std::string page = introduction;
    for (const Section& section : schema()) {
        page += "\n## " + section.title.str() + "\n\n| Key | Default | Meaning |\n|---|---|---|\n";
        for (const Option& option : section.options) {
            page += row(option, probes);
        }
    }
    return page;
}

} // namespace paceline::cli
