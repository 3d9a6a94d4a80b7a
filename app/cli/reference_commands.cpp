#include "app/cli/commands.h"
#include "app/cli/manual_pages.h"
#include "app/cli/terminal.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "experiment/presets.h"
#include "experiment/schema.h"

#include <nlohmann/json.hpp>

namespace paceline::cli {
namespace {

/// An experiment of the first method to which the option applies as it stands, or else of the default one.
Experiment exampleFor(const Option& option) {
    for (const Choice& method : optionFor(keys::method).choices) {
        Experiment experiment;
        experiment.set(keys::method, method.name);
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

int listPresets(bool json) {
    Json array = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const Preset& preset : presets()) {
        array.push_back(
            {{"name", preset.name}, {"summary", inEnglish(preset.summary)}, {"file", preset.file().string()}});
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
    line.add("presets", Text::tr("List the built-in experiments"), [&] { return listPresets(json); }).json(json);
    line.add("options", Text::tr("List the keys of an experiment"), listOptions);
    // For the build and for ./dev docs.
    line.add("man-page", {}, [&] {
        print(manPage(line.outline()));
        return Done;
    });
    line.add("options-page", {}, [] {
        print(optionsPage());
        return Done;
    });
}

} // namespace paceline::cli
