#include "methods/script/description/command.h"

#include "experiment/method.h"
#include "experiment/parameters.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/script/description/keys.h"

namespace paceline {
namespace {

/// Replaces each {NAME} in `word` by what `fill` gives. That is told whether the braces were doubled.
void replacePlaceholders(std::string& word,
                         const std::function<std::string(const std::string& name, bool isDoubled)>& fill) {
    constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789.-/";
    constexpr std::string_view firstLetters = nameLetters.substr(0, 53);
    std::string result;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t braces = word.compare(at, 2, "{{") == 0 ? 2 : (word[at] == '{' ? 1 : 0);
        const std::size_t end = braces == 0 ? std::string::npos : word.find_first_not_of(nameLetters, at + braces);
        // ${NAME} is for a shell, or for Hydra.
        const bool isOthers = at > 0 && word[at - 1] == '$';
        if (end == std::string::npos || isOthers || firstLetters.find(word[at + braces]) == std::string_view::npos ||
            word.compare(end, braces, "}}", braces) != 0) {
            result += word[at++];
            continue;
        }
        result += fill(word.substr(at + braces, end - at - braces), braces == 2);
        at = end + braces;
    }
    word = std::move(result);
}

} // namespace

Strings placeholdersIn(const Strings& command) {
    Strings names;
    for (std::string word : command) {
        replacePlaceholders(word, [&names](const std::string& name, bool isDoubled) {
            if (!isDoubled && std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
            return name;
        });
    }
    return names;
}

bool runsUserCode(const Experiment& experiment) {
    return methodOf(experiment).runsCommand || hasOwnAlgorithm(experiment);
}

std::string folderOfCommand(const Experiment& experiment) {
    if (!hasOwnAlgorithm(experiment)) {
        return experiment[keys::script::folder];
    }
    const std::string file = experiment[keys::federated::script];
    return file.starts_with(onHostPrefix) ? std::string(onHostPrefix) : Path(file).parent_path().string();
}

std::string_view programKeyOf(const Experiment& experiment) {
    return hasOwnAlgorithm(experiment) ? keys::federated::python.name : keys::script::command.name;
}

Strings commandOf(const Experiment& experiment) {
    if (hasOwnAlgorithm(experiment)) {
        return {experiment[keys::federated::python], "-m", "paceline.strategy_host",
                experiment[keys::federated::script]};
    }
    const Values parameters = parametersOf(experiment);
    Strings command = experiment[keys::script::command];
    for (std::string& word : command) {
        replacePlaceholders(word, [&](const std::string& name, bool isDoubled) {
            const auto found = isDoubled ? parameters.end() : parameters.find(name);
            if (found == parameters.end()) {
                return "{" + name + "}";
            }
            const Value& value = found->second;
            return std::holds_alternative<double>(value) ? parameterText(value) : formatValue(value);
        });
    }
    return command;
}

std::optional<std::string> scriptIn(const Strings& command) {
    const auto file = std::ranges::find_if(command, [](const std::string& word) {
        return word.ends_with(".py") || word.ends_with(".sh") || word.ends_with(".R") || word.ends_with(".jl");
    });
    return file == command.end() ? std::nullopt : std::optional(*file);
}

Experiment scriptExperiment(const Strings& command, const Path& folder) {
    Experiment experiment;
    experiment.set(keys::method, std::string("script"));
    experiment.set(keys::script::command, command);
    experiment.set(keys::script::folder, folder.string());
    return experiment;
}

Strings withoutPlaceholders(Strings words) {
    for (std::string& word : words) {
        replacePlaceholders(word, [](const std::string& name, bool isDoubled) {
            return isDoubled ? "{{{" + name + "}}}" : "{{" + name + "}}";
        });
    }
    return words;
}

} // namespace paceline
