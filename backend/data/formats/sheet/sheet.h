#pragma once

#include "data/formats/format.h"

// Tables with named columns. Each format gives its cells as text, and the same rules make rows of them.
namespace paceline::sheet {

using Cells = std::vector<std::string_view>;

constexpr std::size_t mostColumns = 1'000'000;
constexpr std::size_t sampledRecords = 1000;
constexpr std::size_t sampledBytes = std::size_t{1} << 19U;
/// However wide the table, its header is among these.
constexpr std::size_t fewestSampledRecords = 12;

/// One pass over a table's records: its header, its rows, and whatever else people put there.
class Records {
public:
    virtual ~Records() = default;

    /// The next record's cells without the blanks around them, valid until the next call. Null at the end.
    virtual const Cells* next() = 0;
    /// The line on which that record starts, from 1; or its number, where a file has no lines.
    [[nodiscard]] virtual std::int64_t line() const = 0;
};

struct Record {
    std::int64_t line = 0;
    std::vector<std::string> cells;
};

/// The first records.
struct Sample {
    /// Without blank rows and rules.
    std::vector<Record> records;
    /// The number of cells that most records have.
    std::size_t width = 0;
    bool isWholeFile = false;

    /// Of records that are equally wide.
    static Sample of(Records& records);
};

struct Sheet {
    Path file;
    std::function<std::unique_ptr<Records>(const ReadProgress&)> open;
    Sample sample;
    /// 0 unless the file is CSV.
    char separator = 0;
    /// Where a file declares its columns, every record is a row.
    std::vector<std::string> names;
    /// What else it declares: the columns of categories, the words that they hold, and the columns with a role.
    std::vector<std::string> categorical;
    std::vector<std::string> categories;
    std::string label;
    std::string client;
    std::vector<Text> notes;
};

/// Gives a table with a cell for each feature column: a number, a word's index or NaN. See ColumnEncoding.
Source readSheet(const Sheet& sheet, const ReadOptions& options);

/// Whether the record is empty, or only a rule such as "-----".
bool isBlank(const Cells& cells);

/// Throws InputError if a table has too many columns, or would take memory out of all proportion to its file.
void checkExtent(const Path& file, std::size_t rows, std::size_t columns, std::size_t filledCells);

Format formatOfSheets(const std::string& name, bool (*supports)(const DataInput&), Source (*read)(const DataInput&),
                      bool isText);

} // namespace paceline::sheet
