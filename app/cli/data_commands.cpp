#include "app/cli/commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/terminal.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "data/prepare/inspection.h"
#include "engine/trained_model.h"
#include "history/csv_writer.h"
#include "inputs/output_guard.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline::cli {
namespace {

struct InspectArguments {
    std::string path;
    std::string label;
    std::vector<std::string> assignments;
    bool json = false;
    bool images = false;
};

struct ModelArguments {
    std::string id;
    std::string input;
    std::string output = "-";
    std::string client;
    bool best = false;
    bool json = false;
};

void printBalance(const Json& counts, double rows) {
    constexpr std::size_t mostShown = 30;
    std::vector<std::vector<std::string>> lines;
    for (const auto& [name, count] : counts.items()) {
        if (lines.size() == mostShown) {
            lines.push_back({"…"});
            break;
        }
        lines.push_back({abbreviated(name), toString(count), formatFixed(100 * count.get<double>() / rows, 1) + "%"});
    }
    printTable(lines);
}

void printSample(const Json& sample) {
    constexpr std::size_t mostShown = 10;
    std::vector<std::vector<std::string>> lines = sample["rows"];
    lines.insert(lines.begin(), sample["columns"]);
    for (std::vector<std::string>& cells : lines) {
        if (cells.size() > mostShown) { // The label is usually the first or the last.
            cells.erase(cells.begin() + mostShown - 1, cells.end() - 1);
            cells[mostShown - 2] = "…";
        }
        std::ranges::transform(cells, cells.begin(), abbreviated);
    }
    printTable(lines);
}

void printInspection(const Json& report, const std::vector<Text>& notes) {
    Json facts;
    for (const auto& [name, value] : report.items()) {
        if (!value.is_structured()) {
            facts[name] = value;
        }
    }
    printValues(facts);
    if (report.contains("sample")) {
        print("\n");
        printSample(report["sample"]);
    }
    print("\n");
    printBalance(report[report.contains("class_rows") ? "class_rows" : "target_rows"], report["rows"]);
    print(notes.empty() ? "" : "\n");
    for (const Text& note : notes) {
        print(note.str() + "\n");
    }
}

int inspect(const InspectArguments& arguments) {
    Experiment experiment;
    experiment.set(keys::data::source, arguments.path);
    if (!arguments.label.empty()) {
        experiment.set(keys::data::label, arguments.label);
    }
    for (const std::string& assignment : arguments.assignments) {
        experiment.assign(assignment);
    }
    for (const Objection& objection : experiment.objections()) {
        if (objection.key == "data.source" || objection.key == "data.test") {
            throw InputError(objection.text);
        }
    }
    std::optional<StatusLine> status(std::in_place);
    const ReadOptions options = ReadOptions::of(experiment, readingShownOn(*status));
    Json report;
    const Inspection inspection = inspectSource(
        readSource(experiment[keys::data::source], experiment[keys::data::test], options), experiment, report);
    status.reset();
    if (!arguments.json) {
        printInspection(report, inspection.notes);
        return Done;
    }
    report["assumptions"] = report["assumption_messages"] = Json::array();
    for (const Text& note : inspection.notes) {
        report["assumptions"].push_back(inEnglish(note));
        report["assumption_messages"].push_back(note.toJson());
    }
    for (const SampleImage& image : arguments.images ? inspection.images : std::vector<SampleImage>()) {
        const QByteArray pixels(reinterpret_cast<const char*>(image.pixels.data()), std::ssize(image.pixels));
        report["images"].push_back({{"label", image.label},
                                    {"shape", {image.shape.height, image.shape.width, image.shape.channels}},
                                    {"pixels", pixels.toBase64().toStdString()}});
    }
    printJson(report);
    return Done;
}

TrainedModel chosenModel(const ModelArguments& arguments) {
    const auto client = parseInteger(arguments.client);
    if (!arguments.client.empty() && !client) {
        throw InputError(
            Text::tr("--client must be a client's number, from 0, not “%1”.").arg(abbreviated(arguments.client)));
    }
    return {openHistory(), parseRunId(arguments.id), {arguments.best, client}};
}

/// The digits that a 32-bit float has.
double asFloat(double value) {
    return parseReal(nameOfLabel(static_cast<float>(value))).value_or(value);
}

std::string predictedClass(const PredictedRows& rows, std::size_t row) {
    const int index = rows.predictions.predicted(row);
    return index < 0 ? "" : rows.classNames[index];
}

void writePredictions(const PredictedRows& rows, CsvWriter csv) {
    csv.text(rows.rowNames.empty() ? "row" : "file").text("prediction");
    for (const std::string& name : rows.classNames) {
        csv.text("probability_" + name);
    }
    csv.endRow();
    for (std::size_t row = 0; row < rows.predictions.rows(); ++row) {
        rows.rowNames.empty() ? csv.integer(static_cast<std::int64_t>(row) + 1) : csv.text(rows.rowNames[row]);
        if (rows.classNames.empty()) {
            csv.number(asFloat(rows.predictions.logits[row])).endRow();
            continue;
        }
        // A class such as -1 is a number, and no formula to guard against.
        const std::string name = predictedClass(rows, row);
        name.starts_with('-') && parseReal(name) ? csv.number(*parseReal(name)) : csv.text(name);
        for (const double probability : rows.predictions.probabilities(row)) {
            csv.number(asFloat(probability));
        }
        csv.endRow();
    }
    csv.flush();
}

Json predictionsAsJson(const PredictedRows& rows) {
    Json json = {{"classes", rows.classNames}, {"predictions", Json::array()}};
    for (std::size_t row = 0; row < rows.predictions.rows(); ++row) {
        if (rows.classNames.empty()) {
            json["predictions"].push_back(asFloat(rows.predictions.logits[row]));
        } else {
            json["predictions"].push_back(predictedClass(rows, row));
            json["probabilities"].push_back(rows.predictions.probabilities(row));
        }
    }
    if (!rows.rowNames.empty()) {
        json["files"] = rows.rowNames;
    }
    return json;
}

int predict(const ModelArguments& arguments) {
    const TrainedModel model = chosenModel(arguments);
    const std::string source = Experiment().with({{"data.source", arguments.input}})[keys::data::source];
    if (arguments.output != "-") {
        checkOutput(arguments.output, {.sources = {source}});
    }
    std::optional<StatusLine> status(std::in_place);
    const PredictedRows rows = model.predict(source, readingShownOn(*status));
    status.reset();
    std::ranges::for_each(rows.notes, tell);
    if (arguments.output != "-") {
        AtomicFile file(arguments.output);
        writePredictions(rows, CsvWriter([&file](std::string_view text) { file.write(text); }));
        file.commit();
    }
    if (arguments.json) {
        printJson(predictionsAsJson(rows));
    } else if (arguments.output == "-") {
        writePredictions(rows, CsvWriter(printData));
    }
    return Done;
}

Syntax withModelChoice(Syntax syntax, ModelArguments& arguments) {
    return syntax
        .flag("--best", arguments.best, Text::tr("Take the weights with the best validation score, not the final ones"))
        .option("--client", "N", arguments.client, Text::tr("Take this client's model, of an ensemble or a tuning"));
}

} // namespace

void addDataCommands(CommandLine& line) {
    auto& data = line.keep<InspectArguments>();
    line.add("inspect", Text::tr("Show what is read from a data file"), [&] { return inspect(data); })
        .word("PATH", data.path, Text::tr("A file, a folder or a built-in name"))
        .option("--label", "COLUMN", data.label, Text::tr("The label column of a table"))
        .repeated("--set", "KEY=VALUE", data.assignments, Text::tr("Change an option; may be repeated"))
        .flag("--images", data.images, Text::tr("With --json, add sample images"))
        .json(data.json);

    auto& model = line.keep<ModelArguments>();
    withModelChoice(line.add("predict", Text::tr("Apply a run's model to new rows"), [&] { return predict(model); }),
                    model)
        .runId(model.id)
        .word("PATH", model.input, Text::tr("A file or a folder, with or without labels"))
        .option("--csv", "FILE", model.output, Text::tr("The file to write, or - for standard output"))
        .json(model.json);
    const auto exportWeights = [&model] {
        const auto check = [](const Path& file) { checkOutput(file); };
        check(model.input);
        if (const Text note = chosenModel(model).exportTo(model.input, check); !note.empty()) {
            tell(note);
        }
        return Done;
    };
    withModelChoice(line.add("export-weights", Text::tr("Write a run's weights for PyTorch"), exportWeights), model)
        .runId(model.id)
        .word("FILE", model.input, Text::tr("Ends in .safetensors, or in .pt for a state dict"));
}

} // namespace paceline::cli
