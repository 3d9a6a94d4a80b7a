#pragma once

#include "data/input_file.h"

#include <optional>

namespace paceline {

/// Streams the lines of a text file, whether they end in LF, CRLF or CR. It drops a byte order mark, and turns
/// UTF-16 into UTF-8; other bytes pass as they are.
class LineReader {
public:
    static constexpr std::size_t longestLine = std::size_t{256} << 20U;

    LineReader(const Path& path, const ReadProgress& progress) : file_(path, progress) {}

    /// Without its ending, and valid until the next call. Nothing at the end of the file.
    std::optional<std::string_view> next();

    /// Of the line that next() last gave, from 1.
    [[nodiscard]] std::int64_t number() const { return number_; }
    [[nodiscard]] const InputFile& file() const { return file_; }
    /// An error that says `problem` of that line.
    [[nodiscard]] InputError error(const Text& problem) const;

private:
    /// False at the end of the file.
    bool readBlock();
    void appendUtf16(std::string block);
    /// The first line break from `from` on, or the end of the text.
    std::size_t findBreak(std::size_t from);

    InputFile file_;
    std::string text_;
    std::size_t start_ = 0;
    /// There is no LF between start_ and here, which spares a file of CRs from searching again for every line.
    std::size_t nextFeed_ = 0;
    std::int64_t number_ = 0;
    bool afterReturn_ = false;
    /// That of UTF-16, or empty. Unknown before the first block.
    std::optional<std::string> byteOrderMark_;
    std::string halfCharacter_;
};

} // namespace paceline
