#include "core/experiment_file.h"

#include "core/error.h"
#include "core/schema.h"
#include "core/spelling.h"

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <ranges>

namespace paceline {
namespace {

constexpr std::size_t largestFile = std::size_t{256} * 1024;
/// toml++ limits the nesting of values but not of dotted keys, which this bounds.
constexpr std::size_t longestLine = 8192;

InputError errorAt(const Path& path, std::size_t line, const Text& problem) {
    return InputError(Text::tr("%1, line %2: %3").arg(path.string()).arg(line).arg(problem));
}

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
            throw errorAt(path, number, Text::tr("The line is longer than the limit of %1 bytes.").arg(longestLine));
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        throw errorAt(path, line,
                      Text::tr("“%1” is not valid TOML (%2).")
                          .arg(abbreviated(lineOf(text, line)))
                          .arg(error.description())
                          .then(syntaxHint(lineOf(text, line))));
    }
}

Value valueOf(const std::string& key, const toml::node& node) {
    if (const auto* list = node.as_array()) {
        std::vector<std::string> elements;
        for (const toml::node& element : *list) {
            elements.push_back(formatValue(valueOf(key, element)));
        }
        return "[" + joined(elements, ", ") + "]";
    }
    switch (node.type()) {
    case toml::node_type::boolean: return node.as_boolean()->get();
    case toml::node_type::integer: return node.as_integer()->get();
    case toml::node_type::floating_point: return node.as_floating_point()->get();
    case toml::node_type::string: return node.as_string()->get();
    default: throw InputError(Text::tr("%1 takes no date, time or table. Put text in quotes.").arg(key));
    }
}

void readTable(Experiment& experiment, const toml::table& table, const std::string& prefix, const Path& path) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (node.is_table() && prefix.empty() && findOption(key) == nullptr) {
            readTable(experiment, *node.as_table(), key + ".", path);
            continue;
        }
        try {
            const Option& option = optionFor(key);
            experiment.set(key, valueOf(option.key, node), std::filesystem::absolute(path).parent_path());
        } catch (const InputError& error) {
            throw errorAt(path, node.source().begin.line, error.text());
        }
    }
}

/// JSON spells strings, numbers and flags as TOML does.
std::string assignmentLine(const std::string& key, const Json& value) {
    std::vector<std::string> elements;
    for (const Json& element : value) {
        elements.push_back(toString(element));
    }
    return key + " = " + (value.is_array() ? "[" + joined(elements, ", ") + "]" : toString(value)) + "\n";
}

std::string shellWord(std::string_view word) {
    constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    if (word.find_first_not_of(safe) == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

} // namespace

Experiment readExperimentFile(const Path& path) {
    Experiment experiment;
    readTable(experiment, parseToml(path), "", path);
    return experiment;
}

std::string toToml(const Experiment& experiment) {
    std::string text;
    const Json json = experiment.toJson();
    for (const auto& [name, entry] : json.items()) {
        if (!entry.is_object()) {
            text += assignmentLine(name, entry);
            continue;
        }
        text += (text.empty() ? "[" : "\n[") + name + "]\n";
        for (const auto& [key, value] : entry.items()) {
            text += assignmentLine(key, value);
        }
    }
    return text;
}

void writeExperimentFile(const Experiment& experiment, const Path& path) {
    AtomicFile file(path);
    file.write(toToml(experiment));
    file.commit();
}

std::string equivalentCommand(const Experiment& experiment) {
    std::string command = "paceline run defaults";
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (experiment.given().contains(option.key) && experiment.applies(option.key) &&
                experiment.value(option.key) != option.accept(option.fallback(experiment), ".")) {
                command += " --set " + shellWord(option.key + "=" + experiment.text(option.key));
            }
        }
    }
    return command;
}

} // namespace paceline
