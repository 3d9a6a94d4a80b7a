#include "experiment/schema.h"

#include "base/error.h"
#include "base/spelling.h"
#include "experiment/options/sections.h"
#include "experiment/parameters.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated/description/privacy.h"
#include "methods/federated/description/rounds.h"

#include <map>

namespace paceline {
namespace {

std::string_view lastPart(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

/// What other tools call our options.
std::string_view synonym(std::string_view word) {
    static const std::map<std::string_view, std::string_view> synonyms = {
        {"lr", "optimizer.lr"},           {"momentum", "optimizer.momentum"}, {"learning_rate", "optimizer.lr"},
        {"wd", "optimizer.weight_decay"}, {"batch", "optimizer.batch_size"},  {"epochs", "train.steps"},
        {"max_steps", "train.steps"},     {"dataset", "data.source"},         {"path", "data.source"},
        {"scheduler", "schedule.kind"}};
    const auto found = synonyms.find(word);
    return found == synonyms.end() ? "" : found->second;
}

Text suggestKey(std::string_view key) {
    std::vector<std::string> keys;
    std::vector<std::string> lastParts;
    std::vector<std::string> siblings;
    std::string meant;
    for (const Section& section : schema()) {
        if (section.name == key && !key.empty()) {
            meant = section.options.front().key;
        }
        for (const Option& option : section.options) {
            keys.push_back(option.key);
            lastParts.emplace_back(lastPart(option.key));
            if (key.starts_with(section.name + ".")) {
                siblings.push_back(lastParts.back());
            }
        }
    }
    if (meant.empty()) {
        meant = closestMatch(key, keys).value_or(std::string(synonym(lastPart(key))));
    }
    // The right word in the wrong table, or in none.
    const auto word = closestMatch(lastPart(key), lastParts);
    for (std::size_t i = 0; meant.empty() && word && i < keys.size(); ++i) {
        meant = lastParts[i] == *word ? keys[i] : "";
    }
    if (!meant.empty()) {
        return Text::tr("Did you mean “%1”?").arg(meant);
    }
    return siblings.empty() ? Text::tr("“paceline options” lists the keys.")
                            : Text::tr("That table has the keys %1.").arg(joined(siblings, ", "));
}

std::vector<Section> assembleSchema() {
    std::vector<Section> sections = {generalSection(),  dataSection(),  modelSection(),       optimizerSection(),
                                     scheduleSection(), trainSection(), compressionSection(), studySection()};
    const auto insert = [&sections](Section own) {
        const auto place = std::ranges::find(sections, own.after.empty() ? "model" : own.after, &Section::name);
        sections.insert(own.after.empty() ? place : place + 1, std::move(own));
    };
    for (const Method& method : methods()) {
        if (method.section != nullptr) {
            insert(method.section());
        }
    }
    insert(privacySection());
    insert(attackSection());
    for (const Method& method : methods()) {
        for (Section& section : sections) {
            method.overrides.applyTo(section, [&method](const Experiment& e) { return &methodOf(e) == &method; });
        }
    }
    const Overrides ofPrivacy = privacyOverrides();
    for (Section& section : sections) {
        ofPrivacy.applyTo(section, [](const Experiment& e) { return isPrivate(e) && hasRounds(e); });
    }
    std::ranges::for_each(sections, yieldToOwnClients);
    return sections;
}

} // namespace

void Overrides::applyTo(Section& section, const Condition& isChosen) const {
    for (Option& option : section.options) {
        if (const auto found = defaults.find(option.key); found != defaults.end()) {
            option.fallback = [isChosen, own = found->second, usual = option.fallback](const Experiment& e) {
                return isChosen(e) ? own(e) : usual(e);
            };
        }
        if (const auto found = applies.find(option.key); found != applies.end()) {
            option.applies = [isChosen, own = found->second, usual = option.applies](const Experiment& e) {
                return isChosen(e) ? own(e) : !usual || usual(e);
            };
        }
        if (const auto found = checks.find(option.key); found != checks.end()) {
            option.check = [isChosen, own = found->second, usual = option.check](const Experiment& e) {
                const Text objection = usual ? usual(e) : Text();
                return objection.empty() && isChosen(e) ? own(e) : objection;
            };
        }
    }
}

const std::vector<Section>& schema() {
    static const std::vector<Section> sections = assembleSchema();
    return sections;
}

const std::vector<Option>& retiredOptions() {
    const auto retired = [](AnyKey handle) {
        return Option{.handle = handle, .label = Text::plain(std::string(handle.name)), .applies = always(false)};
    };
    static const std::vector<Option> options = {
        retired(RealKey("schedule.reach")), retired(StringKey("schedule.score")),
        retired(RealKey("schedule.average_fraction")), retired(RealKey("schedule.tolerance"))};
    return options;
}

const Option* findOption(std::string_view key) {
    static const auto byKey = [] {
        std::map<std::string_view, const Option*> index;
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                index[option.key] = &option;
            }
        }
        for (const Option& option : retiredOptions()) {
            index[option.key] = &option;
        }
        return index;
    }();
    if (isParameter(key)) {
        return parameterOption(key);
    }
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : found->second;
}

const Option& optionFor(std::string_view key) {
    if (const Option* option = findOption(key)) {
        return *option;
    }
    throw InputError(Text::tr("Unknown key “%1”.").arg(abbreviated(key)).then(suggestKey(key)));
}

} // namespace paceline
