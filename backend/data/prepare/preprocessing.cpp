#include "data/prepare/preprocessing.h"

#include "base/sha256.h"
#include "data/prepare/column_encoding.h"
#include "data/table/labels.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr int preprocessingVersion = 2;
constexpr std::size_t largestPreprocessing = std::size_t{1} << 30U;

std::string checksumOf(const Json& json) {
    Sha256 hash;
    hash.addAll(toString(json));
    return hash.hex();
}

/// For a file that has no checksum. Throws Json::exception where a field is missing.
bool addsUp(const Json& preprocessing) {
    const Table example = exampleOf(preprocessing);
    const Json& columns = preprocessing.at("columns");
    TrainingFormat::fromJson(preprocessing.at("reading"));
    std::int64_t features = 0;
    for (const Json& column : columns) {
        const bool isNumber = column.at("name").is_string() && column.contains("fill") && column["fill"].is_number();
        features += isNumber ? 1 : std::ssize(column.at("categories").get<std::vector<std::string>>());
    }
    const auto fitsRows = [&](const char* key) {
        return std::ssize(preprocessing.at(key).get<std::vector<float>>()) == example.shape.size();
    };
    const bool isScaled = preprocessing.contains("input_mean") || preprocessing.contains("input_factor");
    return preprocessing.at("version").is_number() && (columns.is_null() || features == example.shape.size()) &&
           (!isScaled || (fitsRows("input_mean") && fitsRows("input_factor")));
}

void adoptAlphabet(Source& source, const std::vector<std::string>& alphabet) {
    Table& table = source.train;
    const std::vector<std::string> all = extendedNames(alphabet, table.classNames, true);
    renumberClasses(table, all);
    const auto space = std::ranges::find(alphabet, " ");
    const auto standIn = static_cast<float>(space == alphabet.end() ? 0 : space - alphabet.begin());
    std::ranges::replace_if(
        std::get<Table::Numbers>(table.cells),
        [&alphabet](float cell) { return cell >= static_cast<float>(alphabet.size()); }, standIn);
    noteNames(source.notes, Text::tr("Characters that the training text lacks are read as spaces: %1."),
              {all.begin() + std::ssize(alphabet), all.end()});
}

/// The labels of rows that are no spreadsheet's. Empty if they have none.
std::vector<std::string> truthsIn(const Path& path, ReadOptions options, std::size_t rows) {
    options.withoutLabels = false;
    std::vector<std::string> truths;
    try {
        const Source source = readPath(path, nullptr, options);
        const Table& table = source.test ? *source.test : source.train;
        for (RowIndex row = 0;
             row < rows && table.rows() == rows && table.shape.size() >= options.trainingFormat->shape.size(); ++row) {
            truths.push_back(table.isRegression() ? nameOfExactLabel(table.targets[row])
                                                  : table.classNames[table.labels[row]]);
        }
    } catch (const InputError&) {
        return {};
    }
    return truths;
}

} // namespace

Json describePreprocessing(const Source& source, const Table& table, const Json& columns) {
    // What reads version 1 would get such columns wrong.
    const bool isPlain = std::ranges::none_of(source.trainingFormat.features, [](const ColumnFormat& column) {
        return column.holdsDates || column.origin != 0;
    });
    const bool hasOrigins = !source.trainingFormat.origins.empty() || !source.trainingFormat.indexOrigins.empty();
    return {{"version", isPlain && !hasOrigins ? 1 : preprocessingVersion},
            {"format", source.format},
            {"task", table.isRegression() ? "regression" : "classification"},
            {"classes", table.isRegression() ? Json::array() : Json(table.classNames)},
            {"shape", shapeToJson(table.shape)},
            {"columns", columns},
            {"reading", source.trainingFormat.toJson()}};
}

std::string sealPreprocessing(Json preprocessing) {
    // As it will be read: bytes that are not UTF-8 do not come back.
    preprocessing["sha256"] = checksumOf(Json::parse(toString(preprocessing)));
    return toString(preprocessing, 1);
}

Json readPreprocessing(const Path& file) {
    Json preprocessing = Json::parse(readTextFile(file, largestPreprocessing), nullptr, false);
    bool isIntact = false;
    try {
        const std::string stated = preprocessing.value("sha256", "");
        preprocessing.erase("sha256");
        isIntact = stated.empty() ? addsUp(preprocessing) : stated == checksumOf(preprocessing);
    } catch (const Json::exception&) {
        isIntact = false;
    }
    if (!isIntact) {
        throw errorIn(file, Text::tr("The file is damaged."));
    }
    return preprocessing;
}

Table exampleOf(const Json& preprocessing) {
    Table example{.shape = shapeFromJson(preprocessing.at("shape")),
                  .classNames = preprocessing.at("classes"),
                  .isText = preprocessing.at("format").get<std::string>() == "text"};
    example.targets.resize(example.classNames.empty() ? 1 : 0);
    return example;
}

void scaleInPlace(Table& table, const Scaling& scaling) {
    if (auto* sparse = std::get_if<Table::Sparse>(&table.cells)) {
        for (std::size_t i = 0; i < sparse->values.size(); ++i) {
            sparse->values[i] =
                (sparse->values[i] - scaling.mean[sparse->columns[i]]) * scaling.factor[sparse->columns[i]];
        }
    } else {
        scaling.apply(std::get<Table::Numbers>(table.cells));
    }
}

Source readNewRows(const std::string& path, const Experiment& experiment, const Json& preprocessing,
                   const ReadProgress& progress, const NewRowsExtras& extras) {
    if (preprocessing.at("version") > preprocessingVersion) {
        throw InputError(Text::tr("The run is from a newer version of Paceline."));
    }
    const Source trained{.format = preprocessing.at("format"),
                         .trainingFormat = TrainingFormat::fromJson(preprocessing.at("reading"))};
    const Shape shape = shapeFromJson(preprocessing.at("shape"));
    ReadOptions options = trained.optionsForMore(ReadOptions::of(experiment, progress));
    options.withoutLabels = true;
    options.wantsTruths = extras.truths;
    options.sampleRows = extras.sampleRows;
    options.sheet = extras.sheet.empty() ? options.sheet : extras.sheet;
    options.needsSheet = !extras.sheet.empty();
    options.needsClient = false;
    options.client = options.group = options.ignored = options.categorical = "";
    options.trainingFormat->shape = formatNamed(trained.format).hasColumns ? options.trainingFormat->shape : shape;
    Source source;
    try {
        source = readSource(path, "", options);
    } catch (const InputError& error) {
        // The likeliest cause is a file of another format, which was read by the wrong rules.
        if (formatNamed(trained.format).hasColumns || !std::filesystem::exists(path)) {
            throw;
        }
        throw InputError(
            error.text().then(Text::tr("New rows need the format of the training rows, %1.").arg(trained.format)));
    }
    if (source.test) {
        source.train = std::move(*source.test);
        source.rowNames.clear();
        source.sample.clear();
        source.truths.clear();
        source.notes.push_back(Text::tr("Its test rows are predicted."));
    }
    Table& table = source.train;
    if (table.columns.empty() != preprocessing.at("columns").is_null() || table.isText != (trained.format == "text")) {
        throw otherFormat(path, source.format, trained.format);
    }
    const std::vector<std::string> classes = preprocessing.at("classes");
    if (extras.truths && table.columns.empty() && !table.isText) {
        source.truths = truthsIn(path, options, table.rows());
    }
    if (!table.columns.empty()) {
        ColumnEncoding::fromJson(preprocessing.at("columns")).apply(table, source.notes);
    }
    if (table.isText) {
        adoptAlphabet(source, classes);
    } else if (table.shape != shape) {
        throw otherShape(path, table.shape, shape);
    }
    if (preprocessing.contains("input_mean")) {
        scaleInPlace(table, {preprocessing.at("input_mean"), preprocessing.at("input_factor")});
    }
    setNoLabels(table, table.rows());
    table.targets.assign(classes.empty() ? table.rows() : 0, 0);
    table.classNames = classes.empty() ? table.classNames : classes;
    return source;
}

} // namespace paceline
