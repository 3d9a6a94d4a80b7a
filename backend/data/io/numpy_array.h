#pragma once

#include "data/io/input_file.h"
#include "data/table/table.h"

namespace paceline {

/// One .npy file, as numpy.lib.format describes it. Values come in row-major order, however they are stored.
/// Every failure is an InputError that names the file. Memory follows what the file holds, not what its header claims.
class NumpyArray {
public:
    NumpyArray(const Path& file, const ReadProgress& progress);

    [[nodiscard]] const std::vector<std::int64_t>& shape() const { return shape_; }
    [[nodiscard]] bool holdsBytes() const { return kind_ == 'u' && itemSize_ == 1; }
    /// Whether it has two dimensions, and numbers with more digits than a float.
    [[nodiscard]] bool isFineMatrix() const {
        return shape_.size() == 2 && !holdsWords() && itemSize_ >= (kind_ == 'f' ? 8U : 4U);
    }
    [[nodiscard]] bool holdsWords() const { return kind_ == 'U' || kind_ == 'S'; }
    [[nodiscard]] InputError error(const Text& problem) const { return file_.error(problem); }

    /// Call one of these, once.
    Table::Pixels readBytes();
    /// `origins` is empty, or has what to take from each column of a matrix.
    Table::Numbers readNumbers(const std::vector<double>& origins = {});
    /// The first numbers of each column of a matrix.
    std::vector<std::vector<double>> readColumnStarts(std::size_t count);
    std::vector<double> readExactNumbers();
    std::vector<std::string> readWords();

private:
    void parseHeader(std::string_view header);
    /// Calls `take` with runs of whole items, in the machine's byte order, until it has had `enough`.
    template <typename Visitor>
    void readItems(Visitor take, std::int64_t enough = INT64_MAX);
    template <typename Number>
    std::vector<Number> readAs(const std::vector<double>& origins);
    /// Of a matrix, the row and the column of the item that is stored at `index`.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> placeOf(std::int64_t index) const;
    template <typename Cell>
    [[nodiscard]] std::vector<Cell> inRowOrder(std::vector<Cell> cells) const;

    InputFile file_;
    char kind_ = 0;
    std::size_t itemSize_ = 0;
    bool isBigEndian_ = false;
    bool isColumnMajor_ = false;
    std::vector<std::int64_t> shape_;
    std::int64_t count_ = 1;
};

} // namespace paceline
