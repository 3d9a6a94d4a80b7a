#include "comparison/field_labels.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "experiment/metric.h"
#include "experiment/schema.h"

namespace paceline {
namespace {

Text titleOfSection(const std::string& key) {
    for (const Section& section : schema()) {
        if (std::ranges::count(section.options, key, &Option::key) > 0) {
            return section.title;
        }
    }
    return {};
}

const Choice* choiceNamed(const std::string& key, const std::string& name) {
    const Option* option = findOption(key);
    if (option == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(option->choices, name, &Choice::name);
    return found == option->choices.end() ? nullptr : &*found;
}

} // namespace

Text labelOfField(const std::string& name) {
    static const std::map<std::string, Text> general = {
        {"id", Text::tr("Run")},
        {"status", Text::tr("Status")},
        {"tags", Text::tr("Tags")},
        {"notes", Text::tr("Notes")},
        {"study", Text::tr("Study")},
        {"variant", Text::tr("Variant")},
        {namedVariantKey, Text::tr("Variant")},
        {"progress", Text::tr("Progress")},
        {"created", Text::tr("Started")},
        {"host", Text::tr("Host")},
        {"version", Text::tr("Version")},
        {"repeats", Text::tr("Repeat of")},
        {"branch_of", Text::tr("Branch of")},
        {"disk_bytes", Text::tr("On disk")},
    };
    if (const auto found = general.find(name); found != general.end()) {
        return found->second;
    }
    const Option* option = findOption(name);
    return option != nullptr ? option->label : metricNamed(name).title;
}

std::vector<Text> labelsOfFields(const Strings& names) {
    std::vector<Text> labels;
    std::map<std::string, int> uses;
    for (const std::string& name : names) {
        ++uses[labels.emplace_back(labelOfField(name)).str()];
    }
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (const Text section = uses[labels[place].str()] > 1 ? titleOfSection(names[place]) : Text();
            !section.empty()) {
            labels[place] = Text::tr("%1: %2").arg(section).arg(labels[place]);
        }
    }
    return labels;
}

Text labelOfValue(const std::string& name, const FieldValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return numberText(formatRounded(*number, 15));
    }
    const std::string* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return Text::plain("–");
    }
    if (const Option* option = findOption(name); option != nullptr && option->type == OptionType::Flag) {
        return *text == "true" ? Text::tr("on") : Text::tr("off");
    }
    const Choice* choice = choiceNamed(name, *text);
    return choice != nullptr ? choice->label : Text::plain(*text);
}

Text labelOfSetting(const std::string& name, const FieldValue& value) {
    const std::string* text = std::get_if<std::string>(&value);
    const bool isName = findOption(name) == nullptr || name == keys::name.name;
    const bool speaksForItself =
        text != nullptr && (isName || (*text != "none" && choiceNamed(name, *text) != nullptr));
    return speaksForItself ? labelOfValue(name, value)
                           : Text::tr("%1 = %2").arg(labelOfField(name)).arg(labelOfValue(name, value));
}

Text listOf(const std::vector<Text>& parts) {
    Text list;
    for (const Text& part : parts) {
        list = list.empty() ? part : Text::tr("%1, %2").arg(list).arg(part);
    }
    return list;
}

} // namespace paceline
