#include "experiment/experiment_file.h"

#include "base/error.h"
#include "base/spelling.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"
#include "experiment/search_space.h"

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <ranges>
#include <sstream>

namespace paceline {
namespace {

constexpr std::size_t largestFile = std::size_t{256} * 1024;
/// toml++ limits the nesting of values but not of dotted keys, which this bounds.
constexpr std::size_t longestLine = 8192;

class LocatedError : public InputError {
public:
    LocatedError(const Path& path, std::size_t line, const Text& problem)
        : InputError(Text::tr("%1, line %2: %3").arg(path.string()).arg(line).arg(problem)) {}
};

std::string_view lineOf(std::string_view text, std::size_t number) {
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return trimmed(text.substr(0, text.find('\n')));
}

/// What people usually meant when a line is not TOML.
Text syntaxHint(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string_view value = equals == std::string_view::npos ? "" : trimmed(line.substr(equals + 1));
    if (value.find("“") != std::string_view::npos || value.find("‘") != std::string_view::npos) {
        return Text::tr("Use straight quotes.");
    }
    if (value.starts_with('"') && value.find('\\') != std::string_view::npos) {
        return Text::tr("Put a path with backslashes in single quotes.");
    }
    if (!value.empty() && value.front() >= '0' && value.front() <= '9' && value.find(',') != std::string_view::npos) {
        return Text::tr("Write decimals with a point, and thousands with no separator.");
    }
    if (!value.empty() && lowercase(value).front() >= 'a' && lowercase(value).front() <= 'z') {
        return Text::tr("Put text in quotes, and write true and false in lower case.");
    }
    return {};
}

toml::table parseToml(const Path& path) {
    std::string text = readTextFile(path, largestFile);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        throw InputError(Text::tr("“%1” is empty.")
                             .arg(path.string())
                             .then(Text::tr("The preset “defaults” has every option at its default.")));
    }
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    // Text pasted from a web page indents with no-break spaces.
    for (std::size_t at = 0; (at = text.find("\u00A0", at)) != std::string::npos;) {
        text.replace(at, 2, " ");
    }
    std::size_t number = 0;
    for (const auto line : std::views::split(text, '\n')) {
        ++number;
        if (line.size() > longestLine) {
            throw LocatedError(path, number,
                               Text::tr("The line is longer than the limit of %1 bytes.").arg(longestLine));
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        throw LocatedError(path, line,
                           Text::tr("“%1” is not valid TOML (%2).")
                               .arg(abbreviated(lineOf(text, line)))
                               .arg(error.description())
                               .then(syntaxHint(lineOf(text, line))));
    }
}

Value valueOf(const std::string& key, const toml::node& node) {
    if (node.is_array_of_tables() && key.ends_with("tuning.space")) {
        std::ostringstream json;
        json << toml::json_formatter(node);
        return json.str();
    }
    if (const auto* list = node.as_array()) {
        std::vector<std::string> elements;
        for (const toml::node& element : *list) {
            elements.push_back(formatValue(valueOf(key, element)));
        }
        const Option* option = findOption(key.starts_with("study.grid.") ? key.substr(11) : key);
        return option != nullptr && option->type == OptionType::WordList ? Value(elements)
                                                                         : "[" + joined(elements, ", ") + "]";
    }
    switch (node.type()) {
    case toml::node_type::boolean: return node.as_boolean()->get();
    case toml::node_type::integer: return node.as_integer()->get();
    case toml::node_type::floating_point: return node.as_floating_point()->get();
    case toml::node_type::string: return node.as_string()->get();
    default: throw InputError(Text::tr("%1 takes no date, time or table. Put text in quotes.").arg(key));
    }
}

/// Reads a parsed file, and names the line of whatever is refused.
class ExperimentReader {
public:
    explicit ExperimentReader(const Path& path) : path_(path), folder_(std::filesystem::absolute(path).parent_path()) {}

    Experiment read() {
        const toml::table file = parseToml(path_);
        forEachKey(file, "", [this](const std::string& key, const toml::node& node) { readKey(key, node); });
        if (file.contains("study") && !experiment_.isStudy()) {
            experiment_.set(keys::study::parallel, 1);
        }
        // Like any relative path, a folder's default is relative to the file.
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                if (option.type == OptionType::Folder && experiment_.applies(option.key) &&
                    !experiment_.given().contains(option.key)) {
                    experiment_.set(option.key, option.fallback(experiment_), folder_);
                }
            }
        }
        return experiment_;
    }

private:
    static constexpr std::string_view gridPrefix = "study.grid.";
    using Visit = std::function<void(const std::string& key, const toml::node& node)>;

    /// Goes into tables as deep as a key can be, which is study.grid.TABLE.KEY.
    void forEachKey(const toml::table& table, const std::string& prefix, const Visit& visit) const {
        for (const auto& [name, node] : table) {
            const std::string key = prefix + std::string(name.str());
            if (node.is_table() && std::ranges::count(key, '.') < 3 && key != "study.variants" &&
                (findOption(key) == nullptr || isParameter(key))) {
                forEachKey(*node.as_table(), key + ".", visit);
                continue;
            }
            try {
                visit(key, node);
            } catch (const LocatedError&) {
                throw;
            } catch (const InputError& error) {
                throw LocatedError(path_, node.source().begin.line, error.text());
            }
        }
    }

    void readKey(const std::string& key, const toml::node& node) {
        if (key == "study.variants") {
            readVariants(node);
        } else if (key.starts_with(gridPrefix)) {
            std::vector<Value> values;
            for (std::size_t i = 0; node.is_array() && i < node.as_array()->size(); ++i) {
                values.push_back(valueOf(key, node.as_array()->at(i)));
            }
            experiment_.addGridAxis(key.substr(gridPrefix.size()), values, folder_);
        } else {
            const Option& option = optionFor(key);
            experiment_.set(key, valueOf(option.key, node), folder_);
        }
    }

    void readVariants(const toml::node& list) {
        if (!list.is_array_of_tables()) {
            throw InputError(
                Text::tr("Begin each variant with [[study.variants]], in double brackets, and give it a name."));
        }
        for (const toml::node& entry : *list.as_array()) {
            Variant variant;
            forEachKey(*entry.as_table(), "", [&](const std::string& key, const toml::node& node) {
                const Option& option = optionFor(key);
                variant.values[key] = option.accept(valueOf(key, node), folder_);
            });
            variant.name = formatValue(variant.values["name"]);
            variant.values.erase("name");
            try {
                experiment_.addVariant(variant);
            } catch (const InputError& error) {
                throw LocatedError(path_, entry.source().begin.line, error.text());
            }
        }
    }

    Path path_;
    Path folder_;
    Experiment experiment_;
};

/// JSON spells strings, numbers and flags as TOML does.
std::string tomlValue(const Json& value) {
    std::vector<std::string> elements;
    if (value.is_array()) {
        std::ranges::transform(value, std::back_inserter(elements), tomlValue);
    }
    return value.is_array() ? "[" + joined(elements, ", ") + "]" : toString(value);
}

bool isBareKey(std::string_view name) {
    return std::ranges::all_of(
        name, [](unsigned char c) { return c < 128 && (std::isalnum(c) != 0 || c == '_' || c == '-'); });
}

void appendTable(std::string& text, const Json& table, const std::string& prefix) {
    const auto isTables = [](const Json& entry) { return entry.is_array() && !entry.empty() && entry[0].is_object(); };
    for (const auto& [name, entry] : table.items()) {
        const std::string key = prefix + name;
        // A parameter's name may be any text.
        const std::string spelt = (isParameter(key) || isParameter(name)) && !isBareKey(name) ? toString(name) : name;
        if (key.ends_with("tuning.space") && isTables(entry)) {
            text += name + " = " + formatSearchSpace(parseSearchSpace(toString(entry))) + "\n";
            continue;
        }
        if (entry.is_object()) {
            text += (text.empty() ? "[" : "\n[") + key + "]\n";
            appendTable(text, entry, key + ".");
        } else if (!isTables(entry)) {
            text += spelt + " = " + tomlValue(entry) + "\n";
        }
        for (std::size_t i = 0; isTables(entry) && i < entry.size(); ++i) {
            text += "\n[[" + key + "]]\n";
            appendTable(text, entry[i], "");
        }
    }
}

} // namespace

Experiment readExperimentFile(const Path& path) {
    return ExperimentReader(path).read();
}

std::string toToml(const Experiment& experiment) {
    std::string text;
    appendTable(text, experiment.toJson(), "");
    return text;
}

void writeExperimentFile(const Experiment& experiment, const Path& path) {
    const std::string text = toToml(experiment);
    replaceFile(path, text.empty() ? "# Every option is at its default.\n" : text);
}

std::string equivalentCommand(const Experiment& experiment) {
    if (!experiment.variants().empty() || !experiment.grid().empty()) {
        return "paceline run /dev/stdin <<'END'\n" + toToml(experiment) + "END";
    }
    std::string command = "paceline run defaults";
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (experiment.given().contains(option.key) && experiment.applies(option.key) &&
                experiment.value(option.key) != option.accept(option.fallback(experiment), ".")) {
                command += " --set " + quotedForShell(option.key + "=" + experiment.text(option.key));
            }
        }
    }
    for (const auto& [key, value] : experiment.given()) {
        if (isParameter(key) && experiment.applies(key)) {
            command += " --set " + quotedForShell(key + "=" + parameterText(value));
        }
    }
    return command;
}

} // namespace paceline
