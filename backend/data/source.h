#pragma once

#include "data/read_options.h"

namespace paceline {

/// What data.source and data.test hold, before any split. A spreadsheet's columns are not yet encoded.
struct Source {
    std::string format;
    Table train;
    /// With the same shape and classes as `train`.
    std::optional<Table> test;
    /// Only where the source brings validation rows of its own.
    std::optional<Table> validation;
    /// What was assumed.
    std::vector<Text> notes;
    TrainingFormat trainingFormat;
    /// A spreadsheet's first rows, as text, under precedent.header.
    std::vector<std::vector<std::string>> sample;
    /// The file of each row, where each has its own and the rows are to be predicted.
    std::vector<std::string> rowNames;

    /// `test` is from a file that was asked for, not one that the source brought along.
    bool hasNamedTest = false;

    /// For further files, which must be read as this one was.
    [[nodiscard]] ReadOptions optionsForMore(ReadOptions options) const;
    /// Those of the three that there are.
    [[nodiscard]] std::vector<Table*> tables();
};

/// Reads a built-in name, a file or a folder, and tells the format by content. `test` may be empty.
Source readSource(const std::string& source, const std::string& test, const ReadOptions& options = {});

/// One file, archive or folder, whose tables do not yet share their classes. `test` may be null.
Source readPath(const Path& path, const Path* test, const ReadOptions& options);

/// The options for what is in `path`. Throws InputError if that is nested too deep.
ReadOptions optionsWithin(const Path& path, ReadOptions options);

/// The format that `head`, the first cifarHeadSize bytes of the file, shows. Empty for text, and for the unknown.
std::string binaryFormatOf(const Path& file, std::string_view head, const ReadOptions& options);

/// Reads test or validation rows as those of `source` were read, and adds to its notes.
Table readHeldOut(const Path& path, Source& source, const ReadOptions& options);

/// Whether a file, or a folder of files of one kind, would be read as plain text. It looks only at the start of one.
bool isPlainText(const Path& path, const ReadOptions& options);

// Refusals of further rows that are unlike the training rows.
InputError otherFormat(const Path& path, const std::string& format, const std::string& trained);
InputError otherShape(const Path& path, const Shape& shape, const Shape& trained);

} // namespace paceline
