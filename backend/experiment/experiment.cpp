#include "experiment/experiment.h"

#include "base/error.h"
#include "base/spelling.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"
#include "experiment/study.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace paceline {
namespace {

Text checkFileExists(const Option& option, const std::string& value) {
    // Paths were made absolute when they were set; anything else is a built-in name.
    const Path path(value);
    std::error_code ignored;
    if (!path.is_absolute() || std::filesystem::exists(path, ignored)) {
        return {};
    }
    const Text builtIn = didYouMean(path.filename().string(), option.choiceNames());
    const Text problem =
        builtIn.empty() ? missingFile(path) : Text::tr("“%1” does not exist.").arg(value).then(builtIn);
    return Text::tr("%1: %2").arg(option.key).arg(problem);
}

Text objectionTo(const Option& option, const Experiment& experiment) {
    if (option.type == OptionType::File) {
        Text missing = checkFileExists(option, experiment.text(option.key));
        if (!missing.empty() && option.key == "data.source" && experiment.has(keys::data::origin)) {
            return Text::tr("data.source: “%1” does not exist. Get the data from %2 and set data.source to your copy.")
                .arg(experiment.text(option.key))
                .arg(experiment[keys::data::origin]);
        }
        if (!missing.empty()) {
            return missing;
        }
    }
    return option.check ? option.check(experiment) : Text();
}

/// The objections to the first run that has any.
std::vector<Objection> objectionsToStudy(const Experiment& study) {
    for (const char* key : {"study.seeds", "study.tune", "tuning.space", "study.metric", "study.prune"}) {
        if (const Text objection = study.applies(key) ? objectionTo(optionFor(key), study) : Text();
            !objection.empty()) {
            return {{key, objection}};
        }
    }
    for (const std::string& key : study.grid().empty() ? std::vector<std::string>() : study.ignoredKeys()) {
        if (study.grid().contains(key)) {
            return {
                {"study.parallel",
                 Text::tr("The grid varies %1, which does not apply with these settings, so the runs would be alike.")
                     .arg(key)
                     .then(key == "optimizer.lr" ? Text::tr("Choose a fixed schedule.kind.") : Text())}};
        }
    }
    try {
        for (const StudyRun& run : expandStudy(study)) {
            std::vector<Objection> found = run.experiment.objections();
            for (Objection& objection : found) {
                if (!run.variant.empty() && run.experiment.value(objection.key) != study.value(objection.key)) {
                    objection = {"study.parallel",
                                 Text::tr("In the study's run “%1”: %2").arg(run.variant).arg(objection.text)};
                }
            }
            if (!found.empty()) {
                return found;
            }
        }
    } catch (const InputError& error) {
        return {{"study.parallel", error.text()}};
    }
    return {};
}

std::vector<Value> typedParameters(std::string_view list) {
    const Json json = Json::parse(list, nullptr, false);
    std::vector<Value> values;
    if (json.is_array()) {
        std::ranges::transform(json, std::back_inserter(values), parameterFromJson);
        return values;
    }
    for (const Value& element : splitList(list)) {
        values.push_back(typedParameter(formatValue(element)));
    }
    return values;
}

const Option& variableOption(std::string_view key) {
    if (key == "name" || key.starts_with("study.")) {
        throw InputError(Text::tr("A study cannot vary %1.").arg(key));
    }
    return optionFor(key);
}

} // namespace

void Experiment::set(std::string_view key, const Value& value, const Path& base) {
    Value accepted = optionFor(key).accept(value, base);
    if (std::holds_alternative<std::monostate>(accepted)) {
        unset(key);
    } else {
        values_[std::string(key)] = std::move(accepted);
    }
}

void Experiment::assign(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            Text::tr("“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.").arg(abbreviated(assignment)));
    }
    const std::string_view typed = trimmed(assignment.substr(equals + 1));
    std::string_view text = typed;
    // People copy values from experiment files, quotes and all.
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
        text.find(text.front(), 1) == text.size() - 1) {
        text = text.substr(1, text.size() - 2);
    }
    constexpr std::string_view gridPrefix = "study.grid.";
    const std::string key(trimmed(assignment.substr(0, equals)));
    if (key.starts_with(gridPrefix)) {
        const std::string varied = key.substr(gridPrefix.size());
        addGridAxis(varied, isParameter(varied) ? typedParameters(text) : splitList(text));
        return;
    }
    // As with a text, nothing after the sign takes back a number that may be left out.
    const bool leavesOut = text.empty() && !isParameter(key) && optionFor(key).fallback(*this) == Value();
    set(key, isParameter(key) ? typedParameter(typed) : (leavesOut ? Value() : std::string(text)));
    const bool wasStudy = isStudy();
    grid_.erase(key);
    for (Variant& variant : variants_) {
        variant.values.erase(key);
    }
    if (key == "seed") {
        unset("study.seeds");
    }
    if (wasStudy && !isStudy()) {
        set("study.parallel", 1); // Still a study, if of one run, so that its output keeps its form.
    }
}

void Experiment::addVariant(const Variant& variant, const Path& base) {
    Variant accepted{formatValue(optionFor(keys::name).accept(variant.name, base)), {}};
    if (accepted.name.empty() || std::ranges::find(variants_, accepted.name, &Variant::name) != variants_.end()) {
        throw InputError(Text::tr("Each variant of a study needs a name of its own, as in name = \"top-10\"."));
    }
    for (const auto& [key, value] : variant.values) {
        accepted.values[key] = variableOption(key).accept(value, base);
    }
    variants_.push_back(std::move(accepted));
}

void Experiment::addGridAxis(std::string_view key, const std::vector<Value>& values, const Path& base) {
    const Option& option = variableOption(key);
    if (values.empty()) {
        throw InputError(Text::tr("The grid needs a list of values for %1, as in [1, 2].").arg(key));
    }
    std::vector<Value> accepted(values.size());
    std::ranges::transform(values, accepted.begin(), [&](const Value& value) { return option.accept(value, base); });
    grid_[option.key] = std::move(accepted);
}

void Experiment::dropStudy() {
    variants_.clear();
    grid_.clear();
    std::erase_if(values_, [](const auto& entry) { return entry.first.starts_with("study."); });
}

bool Experiment::isStudy() const {
    const auto first = values_.lower_bound("study.");
    return !variants_.empty() || !grid_.empty() || (first != values_.end() && first->first.starts_with("study."));
}

void Experiment::unset(std::string_view key) {
    values_.erase(std::string(key));
}

Experiment Experiment::with(const Values& changes) const {
    Experiment result = *this;
    for (const auto& [key, value] : changes) {
        result.set(key, value);
    }
    return result;
}

Value Experiment::value(std::string_view key) const {
    const auto found = values_.find(key);
    if (found != values_.end()) {
        return found->second;
    }
    const Option& option = optionFor(key);
    return option.accept(option.fallback(*this), ".");
}

bool Experiment::has(std::string_view key) const {
    return !std::holds_alternative<std::monostate>(value(key));
}

double Experiment::number(std::string_view key) const {
    const Value held = value(key);
    if (const auto* whole = std::get_if<std::int64_t>(&held)) {
        return static_cast<double>(*whole);
    }
    return std::holds_alternative<Reals>(held) ? std::get<Reals>(held).front() : std::get<double>(held);
}

const std::any& Experiment::meaning(std::string_view key) const {
    return std::ranges::find(optionFor(key).choices, text(key), &Choice::name)->meaning;
}

bool Experiment::applies(std::string_view key) const {
    const Option& option = optionFor(key);
    return !option.applies || option.applies(*this);
}

std::vector<Objection> Experiment::objections() const {
    if (isStudy()) {
        return objectionsToStudy(*this);
    }
    std::vector<Objection> result;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            const Text objection = applies(option.key) ? objectionTo(option, *this) : Text();
            if (!objection.empty()) {
                result.push_back({option.key, objection});
            }
        }
    }
    return result;
}

void Experiment::validate() const {
    if (const auto found = objections(); !found.empty()) {
        throw InputError(found.front().text);
    }
}

std::vector<std::string> Experiment::ignoredKeys() const {
    if (countRuns(*this) > mostStudyRuns) {
        return {};
    }
    const std::vector<StudyRun> runs = expandStudy(*this);
    std::set<std::string> keys;
    for (const StudyRun& run : runs) {
        std::ranges::copy(std::views::keys(run.experiment.given()), std::inserter(keys, keys.end()));
    }
    std::vector<std::string> ignored;
    std::ranges::copy_if(keys, std::back_inserter(ignored), [&](const std::string& key) {
        return !(has("study.tune") && applies(key)) &&
               std::ranges::none_of(runs, [&key](const StudyRun& run) { return run.experiment.applies(key); });
    });
    return ignored;
}

std::vector<Text> Experiment::notes() const {
    std::vector<Text> result;
    for (const std::string& key : ignoredKeys()) {
        result.push_back(Text::tr("%1 is ignored: it does not apply with these settings.").arg(key));
    }
    return result;
}

Experiment Experiment::resolved() const {
    if (isStudy()) {
        return *this;
    }
    Experiment result;
    std::ranges::copy_if(values_, std::inserter(result.values_, result.values_.end()),
                         [this](const auto& entry) { return isParameter(entry.first) && applies(entry.first); });
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (applies(option.key) && has(option.key)) {
                result.values_[option.key] = value(option.key);
            }
        }
    }
    return result;
}

} // namespace paceline
