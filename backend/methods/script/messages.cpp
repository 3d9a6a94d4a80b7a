#include "methods/script/messages.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "experiment/parameters.h"
#include "history/foreign_input.h"
#include "history/run_queries.h"
#include "history/tracked_runs.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace paceline::script {
namespace {

constexpr std::size_t mostParameters = 2000;
constexpr std::size_t longestConfigText = 4000;

/// Empty unless it is there, and a text.
std::string textIn(const Json& json, const char* name) {
    return json.contains(name) && json[name].is_string() ? json[name].get<std::string>() : "";
}

std::string oneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 127; }, ' ');
    return text.substr(0, 200);
}

bool isListOfTexts(const Json& json) {
    return json.is_array() && std::ranges::all_of(json, &Json::is_string);
}

Experiment experimentFor(const Json& init) {
    const Strings command = withoutPlaceholders(init.value("command", Strings()));
    const std::string folder = textIn(init, "folder");
    Experiment experiment = scriptExperiment(command, folder.empty() || hasControlCharacter(folder) ? "." : folder);
    for (const auto& [field, key] : {std::pair("name", keys::name), std::pair("project", keys::script::project),
                                     std::pair("group", keys::script::group), std::pair("id", keys::script::id)}) {
        if (const std::string text = oneLine(textIn(init, field)); !text.empty()) {
            experiment.set(key, text);
        }
    }
    addConfig(experiment, init.value("config", Json::object()), true);
    return experiment;
}

} // namespace

double numberIn(const Json& json) {
    return json.is_string() ? parseReal(json.get_ref<const std::string&>()).value() : json.get<double>();
}

Json initIn(std::string_view line) {
    const Json message = parseForeignJson(line);
    if (!message.contains("init") || !message["init"].is_object() ||
        !isListOfTexts(message["init"].value("command", Json::array()))) {
        throw InputError(Text::tr("The first line is not the one that paceline.init writes."));
    }
    if (message["init"].value("protocol", Json()) != channelProtocol) {
        throw InputError(
            Text::tr("The script speaks another version of the protocol than %1. Install the Python package "
                     "that came with this Paceline.")
                .arg(channelProtocol));
    }
    return message["init"];
}

std::vector<Text> addConfig(Experiment& experiment, const Json& config, bool overrides) {
    std::vector<Text> problems;
    for (const auto& [name, json] : config.items()) {
        const std::string key = std::string(parameterPrefix) + name;
        Value value = parameterFromJson(json);
        if (auto* text = std::get_if<std::string>(&value); text != nullptr && text->size() > longestConfigText) {
            *text = QString::fromStdString(*text).left(longestConfigText / 4).toStdString() + "…";
        }
        const bool isNew = !experiment.given().contains(key);
        if (parameterOption(key) == nullptr || (isNew && experiment.given().size() > mostParameters)) {
            problems.push_back(
                Text::tr("A config has at most %1 entries, with names of up to %2 bytes. Others are left out.")
                    .arg(mostParameters)
                    .arg(longestParameterName));
        } else if (isNew || overrides) {
            experiment.set(key, value);
        }
    }
    return problems;
}

RunId earlierRunFor(const History& history, const Json& init) {
    if (const RunId same = findRunByUuid(history, textIn(init, "key")); same != 0) {
        return same;
    }
    const std::string resume = textIn(init, "resume");
    return resume == "allow" || resume == "must"
               ? findRunBySettings(history, {{keys::script::id.name, oneLine(textIn(init, "id"))},
                                             {keys::script::project.name, oneLine(textIn(init, "project"))}})
               : 0;
}

RunClaim claimRunFor(History& history, const Json& init) {
    history.noticeDeadRuns();
    if (const RunId earlier = earlierRunFor(history, init); earlier != 0) {
        if (const RunRecord run = history.run(earlier); run.status == Status::Finished && !run.deleted) {
            history.change(earlier, {.status = Status::Stopped}); // Its script has more to say.
        }
        return history.claim(earlier);
    }
    if (textIn(init, "resume") == "must") {
        throw InputError(Text::tr("There is no run with the id “%1” to resume.").arg(abbreviated(textIn(init, "id"))));
    }
    RunClaim claim = history.create(experimentFor(init));
    if (const std::string key = textIn(init, "key"); key.size() == 32 &&
                                                     key.find_first_not_of("0123456789abcdef") == std::string::npos &&
                                                     holderOfUuid(history, key) == 0) {
        history.change(claim.id, {.uuid = key});
    }
    if (const Json started = init.value("started", Json()); started.is_number()) {
        setCreated(history, claim.id, started.get<double>());
    }
    return claim;
}

} // namespace paceline::script
