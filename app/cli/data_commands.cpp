#include "app/cli/commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/terminal.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "data/prepare/inspection.h"
#include "data/prepare/preprocessing.h"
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
    bool columns = false;
};

struct ModelArguments {
    std::string id;
    std::string input;
    std::string output = "-";
    std::string client;
    std::string sheet;
    std::string preview;
    bool scores = false;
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

/// In English, and as the window can translate them.
void addTexts(Json& report, const std::string& name, const std::vector<Text>& texts) {
    Json english = Json::array();
    Json stored = Json::array();
    for (const Text& text : texts) {
        english.push_back(inEnglish(text));
        stored.push_back(text.toJson());
    }
    report[name + "s"] = english;
    report[name + "_messages"] = stored;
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
    ReadOptions options = ReadOptions::of(experiment, readingShownOn(*status));
    options.onlySample = arguments.columns;
    Source source = readSource(experiment[keys::data::source], experiment[keys::data::test], options);
    status.reset();
    if (arguments.columns) {
        const Json sample = {{"columns", source.trainingFormat.header}, {"rows", source.sample}};
        arguments.json ? printJson({{"format", source.format}, {"sample", sample}}) : printSample(sample);
        return Done;
    }
    Json report;
    Inspection inspection = inspectSource(std::move(source), experiment, report);
    inspection.notes.insert(inspection.notes.end(), inspection.warnings.begin(), inspection.warnings.end());
    if (!arguments.json) {
        printInspection(report, inspection.notes);
        return Done;
    }
    addTexts(report, "assumption", inspection.notes);
    addTexts(report, "warning", inspection.warnings);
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

void writePredictions(const PredictedRows& rows, CsvWriter csv) {
    csv.text(rows.rowNames.empty() ? "row" : "file").text("prediction");
    for (const std::string& name : rows.classNames) {
        csv.text("probability_" + name);
    }
    csv.endRow();
    for (std::size_t row = 0; row < rows.predictions.rows(); ++row) {
        rows.rowNames.empty() ? csv.integer(static_cast<std::int64_t>(row) + 1) : csv.text(rows.rowNames[row]);
        if (rows.classNames.empty()) {
            csv.number(rows.numbers[row]).endRow();
            continue;
        }
        // A class such as -1 is a number, and no formula to guard against.
        const std::string name = rows.predictedClass(row);
        parseReal(name) ? csv.cell(name) : csv.text(name);
        for (const double probability : rows.predictions.probabilities(row)) {
            csv.number(asFloat(probability));
        }
        csv.endRow();
    }
    csv.flush();
}

/// A preview has so many rows, and of their probabilities only the highest.
Json predictionsAsJson(const PredictedRows& rows, std::size_t previewed) {
    Json json = {{"classes", rows.classNames}, {"predictions", Json::array()}};
    for (std::size_t row = 0; row < std::min(rows.predictions.rows(), previewed == 0 ? SIZE_MAX : previewed); ++row) {
        if (rows.classNames.empty()) {
            json["predictions"].push_back(rows.numbers[row]);
        } else {
            json["predictions"].push_back(rows.predictedClass(row));
            const std::vector<double> probabilities = rows.predictions.probabilities(row);
            previewed == 0 ? json["probabilities"].push_back(probabilities)
                           : json["confidences"].push_back(std::ranges::max(probabilities));
        }
        if (!rows.rowNames.empty()) {
            json["files"].push_back(rows.rowNames[row]);
        }
        if (!rows.labels.empty()) {
            const std::string& label = rows.labels[row];
            json["labels"].push_back(
                label.empty() ? Json()
                              : (rows.classNames.empty() ? Json(parseReal(label).value_or(NAN)) : Json(label)));
        }
    }
    return json;
}

Json scoresAsJson(const PredictedRows& rows) {
    Json scores = Json::object();
    for (const auto& [name, value] : rows.scores) {
        scores[name] = name == "rows" ? Json(std::llround(value)) : Json(value);
    }
    return scores;
}

/// 0 without --preview.
std::size_t previewedRows(const ModelArguments& arguments) {
    const std::optional<std::int64_t> count = parseInteger(arguments.preview);
    if (!arguments.preview.empty() && count.value_or(0) < 1) {
        throw InputError(Text::tr("--preview must be a number of rows, not “%1”.").arg(abbreviated(arguments.preview)));
    }
    return count.value_or(0);
}

void printPredictionsAsJson(const PredictedRows& rows, const ModelArguments& arguments) {
    const std::size_t previewed = previewedRows(arguments);
    Json json = predictionsAsJson(rows, previewed);
    if (arguments.scores) {
        json["scores"] = scoresAsJson(rows);
    }
    if (previewed > 0) {
        json["rows"] = rows.predictions.rows();
        json["label"] = rows.labelColumn;
        json["sample"] = {{"columns", rows.header}, {"rows", rows.sample}};
        addTexts(json, "assumption", rows.notes);
    }
    printJson(json);
}

void tellScores(const PredictedRows& rows) {
    if (rows.scores.empty()) {
        tell(Text::tr("The rows have no labels, so there are no scores."));
    }
    for (const auto& [name, value] : rows.scores) {
        tell(Text::plain(name + "  " + (name == "rows" ? formatFixed(value, 0) : formatRounded(value, 4))));
    }
}

int predict(const ModelArguments& arguments) {
    const TrainedModel model = chosenModel(arguments);
    const std::string source = Experiment().with({{"data.source", arguments.input}})[keys::data::source];
    if (arguments.output != "-") {
        checkOutput(arguments.output, {.sources = {source}});
    }
    std::optional<StatusLine> status(std::in_place);
    const PredictedRows rows =
        model.predict(source, readingShownOn(*status), {arguments.scores, previewedRows(arguments), arguments.sheet});
    status.reset();
    std::ranges::for_each(rows.notes, tell);
    if (arguments.scores && !arguments.json) {
        tellScores(rows);
    }
    if (arguments.output != "-") {
        AtomicFile file(arguments.output);
        writePredictions(rows, CsvWriter([&file](std::string_view text) { file.write(text); }));
        file.commit();
    }
    if (arguments.json) {
        printPredictionsAsJson(rows, arguments);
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
        .flag("--columns", data.columns, Text::tr("Show only a table's columns and its first rows"))
        .json(data.json);

    auto& model = line.keep<ModelArguments>();
    withModelChoice(line.add("predict", Text::tr("Apply a run's model to new rows"), [&] { return predict(model); }),
                    model)
        .runId(model.id)
        .word("PATH", model.input, Text::tr("A file or a folder, with or without labels"))
        .option("--csv", "FILE", model.output, Text::tr("The file to write, or - for standard output"))
        .option("--sheet", "SHEET", model.sheet, Text::tr("A workbook's sheet, by name or by number from 1"))
        .flag("--scores", model.scores, Text::tr("Compare the answers with the rows' own labels"))
        .option("--preview", "N", model.preview, Text::tr("With --json, give only the first N rows, with their cells"))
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
