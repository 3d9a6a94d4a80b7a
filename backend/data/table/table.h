#pragma once

#include "base/random.h"
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace paceline {

using RowIndex = std::uint32_t;

constexpr std::int64_t mostRows = 1'000'000'000;
constexpr std::int64_t mostFeatures = 100'000'000;
constexpr std::size_t mostClasses = 10'000;
constexpr std::size_t mostClients = 100'000;

/// The shape of one row. Channels vary fastest; a row of plain features is one pixel with many channels.
struct Shape {
    std::int64_t height = 1;
    std::int64_t width = 1;
    std::int64_t channels = 1;

    [[nodiscard]] std::int64_t size() const { return height * width * channels; }
    [[nodiscard]] bool isImage() const { return height * width > 1; }
    /// As in 28×28×1, or 784.
    [[nodiscard]] std::string str() const;

    bool operator==(const Shape&) const = default;
};

/// A column of a spreadsheet as it was read, before it is encoded. A missing cell is NaN.
struct Column {
    enum class Kind {
        Numbers,
        Words,      ///< Its cells are indices into `words`.
        RowNumbers, ///< Or other identifiers. Left out.
        FreeText,   ///< Too many different words to keep. Left out.
    };

    std::string name;
    Kind kind = Kind::Numbers;
    std::vector<std::string> words;
    /// Taken from each number before it became a float, which would have rounded the differences away.
    double origin = 0;
    /// Its numbers are days since 1970, and parts of a day.
    bool holdsDates = false;
};

/// The rows of one file, with the cells in their most compact form.
struct Table {
    using Pixels = std::vector<std::uint8_t>;
    using Numbers = std::vector<float>;
    /// The cells that are not zero. Those of row r are from starts[r] up to starts[r + 1], by rising column.
    struct Sparse {
        std::vector<std::uint64_t> starts = std::vector<std::uint64_t>(1);
        std::vector<std::uint32_t> columns;
        std::vector<float> values;
    };
    using Cells = std::variant<Pixels, Numbers, Sparse>;

    Shape shape;
    Cells cells;
    /// Indices into classNames.
    std::vector<std::int32_t> labels;
    std::vector<std::string> classNames;
    /// The numbers that a regression predicts. Its classes are then only bands of them, to deal and count rows by.
    /// They become floats only when they are standardised, so a large offset costs no digits.
    std::vector<double> targets;
    /// Indices into clientNames, if a column or the files say whose each row is.
    std::vector<std::int32_t> clients;
    std::vector<std::string> clientNames;
    /// Rows with the same number stay on one side of a split. Empty if each row is on its own.
    std::vector<std::uint64_t> groups;
    /// One for each cell of a row, until a spreadsheet is encoded.
    std::vector<Column> columns;
    /// The features that stand for a category, and so are not standardised. May be empty.
    std::vector<bool> indicators;
    /// The cells are characters, as indices into classNames, and the label is the character that follows.
    bool isText = false;
    /// Of a run's training table: what its weights are to say of the rows that were held out. See SplitRecord.
    std::shared_ptr<const std::string> splitRecords;

    [[nodiscard]] std::size_t rows() const { return labels.size(); }
    [[nodiscard]] bool isRegression() const { return !targets.empty(); }
    /// The numbers that a model gives for a row.
    [[nodiscard]] int outputs() const { return isRegression() ? 1 : static_cast<int>(classNames.size()); }
    /// Writes shape.size() numbers.
    void copyRow(RowIndex row, float* out) const;
    /// The cells as stored, for a fingerprint.
    [[nodiscard]] std::vector<std::span<const std::byte>> rawCells() const;

    /// Drops every other row, in place. `kept` rises.
    void keepRows(std::span<const RowIndex> kept);
};

/// The digits of the float and no more: 0.1, not 0.10000000149.
std::string nameOfLabel(float value);
/// The same, but a number that no float holds keeps all its digits.
std::string nameOfExactLabel(double value);

/// Some rows of a table.
struct Split {
    std::shared_ptr<const Table> table;
    std::vector<RowIndex> rows;

    static Split wholeOf(std::shared_ptr<const Table> table);

    [[nodiscard]] std::size_t size() const { return rows.size(); }
    [[nodiscard]] bool empty() const { return rows.empty(); }
    [[nodiscard]] std::vector<std::int32_t> labels() const;
};

/// Moves `count` random rows of `from` into the result. Both keep their order.
Split splitOff(Split& from, std::size_t count, Random random);

} // namespace paceline
