#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/presets.h"
#include "core/schema.h"
#include "core/spelling.h"
#include "data/source.h"

#include <nlohmann/json.hpp>

namespace paceline::cli {
namespace {

/// An experiment of the first method to which the option applies as it stands, or else of the default one.
Experiment exampleFor(const Option& option) {
    for (const Choice& method : optionFor("method").choices) {
        Experiment experiment;
        experiment.set("method", method.name);
        if (experiment.applies(option.key)) {
            return experiment;
        }
    }
    return {};
}

std::string describeOption(const Option& option) {
    const Experiment example = exampleFor(option);
    std::string text = option.key + (example.has(option.key) ? " = " + example.text(option.key) : "");
    text += "\n    " + option.help.str() + "\n";
    if (!option.choices.empty()) {
        text += "    " + Text::tr("Names: %1.").arg(joined(option.choiceNames(), ", ")).str() + "\n";
    } else if (std::isfinite(option.range.low)) {
        text += "    " + Text::tr("Range: %1.").arg(option.range.describe()).str() + "\n";
    }
    return text;
}

int inspect(const std::string& path, const std::string& label, bool json) {
    Experiment experiment;
    experiment.set("data.source", path);
    experiment.validate();
    Source source = readSource(experiment.text("data.source"), "");
    if (!label.empty()) {
        source.notes.push_back(Text::tr("--label is ignored: this format has no named columns."));
    }
    const Table& table = source.train;
    std::vector<std::int64_t> counts(table.classNames.size());
    for (const std::int32_t index : table.labels) {
        ++counts[index];
    }
    Json report;
    report["format"] = source.format;
    report["rows"] = table.rows();
    report["features"] = table.shape.size();
    report["classes"] = counts.size();
    report["shape"] = table.shape.str();
    report["test_rows"] = source.test ? source.test->rows() : 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        report["class_rows"][table.classNames[i]] = counts[i];
    }
    if (json) {
        report["assumptions"] = Json::array();
        for (const Text& note : source.notes) {
            report["assumptions"].push_back(note.str());
        }
        printJson(report);
        return Done;
    }
    printValues(report);
    for (const Text& note : source.notes) {
        print(note.str() + "\n");
    }
    return Done;
}

int listPresets(bool json) {
    Json array = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const Preset& preset : presets()) {
        array.push_back({{"name", preset.name}, {"summary", preset.summary.str()}, {"file", preset.file().string()}});
        rows.push_back({preset.name, preset.summary.str()});
    }
    json ? printJson(array) : printTable(rows);
    return Done;
}

int listOptions() {
    print(Text::tr("Each key with its default. A default may depend on the method and the optimiser.").str() + "\n");
    for (const Section& section : schema()) {
        print("\n# " + section.title.str() + "\n\n");
        for (const Option& option : section.options) {
            print(describeOption(option));
        }
    }
    return Done;
}

} // namespace

void addReferenceCommands(CommandLine& line) {
    auto& json = line.keep<bool>();
    auto& path = line.keep<std::string>();
    auto& label = line.keep<std::string>();
    line.add("inspect", Text::tr("Show what is read from a data file"), [&] { return inspect(path, label, json); })
        .word("PATH", path, Text::tr("A file, a folder or a built-in name"))
        .option("--label", "COLUMN", label, Text::tr("The label column of a table"))
        .json(json);
    line.add("presets", Text::tr("List the built-in experiments"), [&] { return listPresets(json); }).json(json);
    line.add("options", Text::tr("List the keys of an experiment"), listOptions);
}

} // namespace paceline::cli
