#pragma once

#include "data/formats/read_options.h"

#include <set>

namespace paceline {

/// What one file says of a column that may become a feature.
struct SurveyedColumn {
    ColumnFormat format;
    /// Those in which it is not missing.
    std::size_t rows = 0;
    /// The user has named it in data.categorical or data.keep.
    bool isChosen = false;
};

/// Held-out rows that have no labels are no test set.
struct MissingLabels : InputError {
    explicit MissingLabels(const InputError& error) : InputError(error) {}
};

/// What data.source and data.test hold, before any split. A spreadsheet's columns are not yet encoded.
struct Source {
    /// The name of its Format.
    std::string format;
    Table train;
    /// With the same shape and classes as `train`.
    std::optional<Table> test;
    /// Only where the source brings validation rows of its own.
    std::optional<Table> validation;
    /// What was assumed.
    std::vector<Text> notes;
    /// What would make the scores mislead.
    std::vector<Text> warnings;
    TrainingFormat trainingFormat;
    /// Of a spreadsheet: the columns that could be features, also those that are left out.
    std::vector<SurveyedColumn> survey;
    /// The file declares its labels to be classes.
    bool declaresClasses = false;
    /// A spreadsheet's first rows, as text, under trainingFormat.header.
    std::vector<std::vector<std::string>> sample;
    /// The file of each row, where each has its own and the rows are to be predicted.
    std::vector<std::string> rowNames;
    /// The label of each row that is to be predicted, as it is written, if it has one and that was asked for.
    std::vector<std::string> truths;

    /// `test` is from a file that was asked for, not one that the source brought along.
    bool hasNamedTest = false;
    /// Empty unless `test` is from a file or a folder of its own.
    Path testFile;

    /// For further files, which must be read as this one was.
    [[nodiscard]] ReadOptions optionsForMore(ReadOptions options) const;
    /// Those of the three that there are.
    [[nodiscard]] std::vector<Table*> tables();
};

/// A file or a folder, as it is offered to each format.
struct DataInput {
    /// Throws InputError if it cannot be opened, or is nested too deep.
    DataInput(Path place, const Path* namedTest, ReadOptions outer);

    Path path;
    /// Null unless a file of test rows was named. A format that reads it too says so in Source::hasNamedTest.
    const Path* test;
    ReadOptions options;
    bool isFolder;
    /// The start of a file's content.
    std::string head;

    /// The head as UTF-8. Nothing if it is no text.
    [[nodiscard]] const std::optional<std::string>& text() const;

private:
    mutable std::optional<std::string> text_;
    mutable bool isDecoded_ = false;
};

using FileSet = std::set<Path>;

/// A way in which rows are stored. Each is a file of this folder, and a line in registry.cpp.
struct Format {
    /// Empty for an archive or a folder, whose rows have the format of what is in it.
    std::string name;
    bool (*supports)(const DataInput& input) = nullptr;
    Source (*read)(const DataInput& input) = nullptr;
    /// Adds the files that read() opens, by their names and heads. Null if that is the one file, as for any text.
    void (*addFiles)(const DataInput& input, FileSet& files) = nullptr;

    /// It is asked only about text files, and not at all if data.format says which they are.
    bool isText = false;
    /// Its columns have names, for data.ignore and its like.
    bool hasColumns = false;
    bool takesLabel = false;
    /// It reads only some files of a folder, and does not name the others itself.
    bool picksFiles = false;
    /// A file does not state its width, so a narrower one is filled up with zeros.
    bool canWiden = false;
    /// The names of its classes are public, and tell nothing of a client's rows.
    bool listsClasses = false;
    /// Up to so many different labels are classes, even if they look like measurements.
    std::size_t sureClasses = SIZE_MAX;
};

/// The registry, in the order in which they are asked.
const std::vector<Format>& formats();
/// A plain one for a name that is none.
const Format& formatNamed(std::string_view name);
/// Throws InputError if there is none.
const Format& formatOf(const DataInput& input);

/// One file, archive or folder, whose tables do not yet share their classes. `test` may be null.
Source readPath(const Path& path, const Path* test, const ReadOptions& options);
/// Adds the files that readPath() opens of `path`.
void addFilesOf(const Path& path, const Path* test, const ReadOptions& options, FileSet& files);

/// Reads test or validation rows as those of `source` were read, and adds to its notes. Nothing if they have no
/// labels.
std::optional<Table> readHeldOut(const Path& path, Source& source, const ReadOptions& options);

// Refusals of further rows that are unlike the training rows.
InputError otherFormat(const Path& path, const std::string& format, const std::string& trained);
InputError otherShape(const Path& path, const Shape& shape, const Shape& trained);

} // namespace paceline
