#pragma once

#include "data/io/input_file.h"
#include "data/table/peers.h"
#include "data/table/table.h"
#include "experiment/experiment.h"

#include <optional>

namespace paceline {

/// What was found in the training file and must hold for the test file and for new rows too.
struct TrainingFormat {
    /// Of a spreadsheet: every column's name, that of the label, and how each feature column was read.
    std::vector<std::string> header;
    std::string label;
    std::vector<std::pair<std::string, Column::Kind>> kinds;
    bool hasDecimalComma = false;
    /// Of a LIBSVM file.
    std::uint32_t firstIndex = 1;
    Shape shape;

    [[nodiscard]] Json toJson() const;
    static TrainingFormat fromJson(const Json& json);
};

/// How to read: the [data] table of an experiment. What is empty is detected.
struct ReadOptions {
    std::string format;
    std::string encoding;
    Task task = Task::Detect;
    std::string label;
    /// With `needsClient`, a column with a usual name is taken if this is empty.
    std::string client;
    bool needsClient = false;
    /// Lists, as the user wrote them.
    std::string ignored;
    std::string categorical;
    std::string kept;
    std::string missing;
    std::optional<char> separator;
    std::optional<bool> decimalComma;
    std::optional<bool> hasHeader;
    std::optional<std::int64_t> imageSize;
    std::int64_t context = 64;
    /// Each entry of the folder is a client, whatever else it may look like.
    bool byClient = false;
    /// The file is one of several that are joined.
    bool isPart = false;
    /// The rows are only to be predicted: any labels are passed over.
    bool withoutLabels = false;
    std::optional<TrainingFormat> trainingFormat;
    ReadProgress progress;
    Peers peers;
    /// Of the folders and archives that are being read, one within the other.
    int depth = 0;

    static ReadOptions of(const Experiment& experiment, ReadProgress progress = {});
};

Json shapeToJson(const Shape& shape);
Shape shapeFromJson(const Json& json);

/// The names in "a, b" or "[a, b]". One with a comma in it goes in quotes.
std::vector<std::string> namesIn(std::string_view list);

} // namespace paceline
