#pragma once

#include "data/io/input_file.h"
#include "data/table/peers.h"
#include "data/table/table.h"
#include "experiment/experiment.h"

#include <map>
#include <optional>
#include <set>

namespace paceline {

/// How the cells of a spreadsheet's column are read.
struct ColumnFormat {
    std::string name;
    Column::Kind kind = Column::Kind::Numbers;
    /// That of its numbers; empty if they have none. Unknown for a run of version 0.1.0.
    std::optional<std::string> unit;
    /// See Column.
    double origin = 0;
    bool holdsDates = false;
    DateOrder dateOrder = DateOrder::Detect;

    bool operator==(const ColumnFormat&) const = default;
};

/// What was found in the training file and must hold for the test file and for new rows too.
struct TrainingFormat {
    /// Of a spreadsheet: every column's name, those that have a role, and how each feature column was read.
    std::vector<std::string> header;
    std::string label;
    std::string client;
    std::string group;
    std::vector<ColumnFormat> features;
    /// 0 unless the file is text.
    char separator = 0;
    bool hasDecimalComma = false;
    /// The labels are codes of two capitals, so NA is one of them.
    bool hasClassNa = false;
    /// The labels are numbers with a comma or a unit, and classes under those names.
    bool spellsLabels = false;
    /// Of a LIBSVM file.
    std::uint32_t firstIndex = 1;
    /// What was taken from some of its features, by their index in the file. See Column.
    std::map<std::uint32_t, double> indexOrigins;
    /// Of a NumPy matrix: empty, or what was taken from each of its columns. See Column.
    std::vector<double> origins;
    /// Of images: some have 16 bits a sample.
    bool isDeep = false;
    Shape shape;

    /// False if the columns went by their numbers.
    [[nodiscard]] bool hasHeader() const;
    [[nodiscard]] Json toJson() const;
    static TrainingFormat fromJson(const Json& json);
};

/// How to read: the [data] table of an experiment. What is empty is detected.
struct ReadOptions {
    std::string format;
    /// `format` is text only because the model needs that.
    bool isFormatImplied = false;
    std::string encoding;
    std::string sheet;
    /// Otherwise a further workbook with one sheet gives that, whatever it is called.
    bool needsSheet = false;
    Task task = Task::Detect;
    std::string label;
    /// With `needsClient`, a column with a usual name is taken if this is empty.
    std::string client;
    bool needsClient = false;
    std::string group;
    /// Lists, as the user wrote them.
    std::string ignored;
    std::string categorical;
    std::string kept;
    std::string missing;
    std::string notMissing;
    DateOrder dateOrder = DateOrder::Detect;
    std::optional<char> separator;
    std::optional<bool> decimalComma;
    std::optional<bool> hasHeader;
    std::optional<std::int64_t> imageSize;
    std::int64_t context = 64;
    /// data.rules is 1: the rows must come out as version 0.1.0 read them, for a run that it began.
    bool firstRules = false;
    /// Each entry of the folder is a client, whatever else it may look like.
    bool byClient = false;
    /// The file is one of several that are joined.
    bool isPart = false;
    /// A first look at such a file: it decides the kinds of its columns by itself, and may lack some.
    bool isSurvey = false;
    /// In a survey, the features whose kind the user has chosen.
    std::set<std::string> chosen;
    /// The rows are only to be predicted: any labels are passed over.
    bool withoutLabels = false;
    /// But for Source::truths.
    bool wantsTruths = false;
    /// How many rows go into Source::sample, and whether a spreadsheet is read no further.
    std::size_t sampleRows = 8;
    bool onlySample = false;
    std::optional<TrainingFormat> trainingFormat;
    ReadProgress progress;
    Peers peers;
    /// Of the folders and archives that are being read, one within the other.
    int depth = 0;

    static ReadOptions of(const Experiment& experiment, ReadProgress progress = {});
};

Json columnToJson(const ColumnFormat& column);
ColumnFormat columnFromJson(const Json& json);
Json shapeToJson(const Shape& shape);
Shape shapeFromJson(const Json& json);

/// The names in "a, b" or "[a, b]". One with a comma in it goes in quotes.
std::vector<std::string> namesIn(std::string_view list);

} // namespace paceline
