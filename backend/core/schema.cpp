#include "core/schema.h"

#include "core/error.h"
#include "core/options/sections.h"
#include "core/spelling.h"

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

} // namespace

const std::vector<Section>& schema() {
    static const std::vector<Section> sections = {
        generalSection(),     dataSection(),   federatedSection(), ensembleSection(), tuningSection(),
        serverSection(),      modelSection(),  optimizerSection(), scheduleSection(), trainSection(),
        compressionSection(), sparseSection(), studySection(),
    };
    return sections;
}

const Option* findOption(std::string_view key) {
    static const auto byKey = [] {
        std::map<std::string_view, const Option*> index;
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                index[option.key] = &option;
            }
        }
        return index;
    }();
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
