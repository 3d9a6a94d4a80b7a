#pragma once

#include "data/io/input_file.h"

#include "base/encoding.h"
#include <optional>

namespace paceline {

/// The encoding that data.encoding, `given`, stands for in a file that starts with `head`.
std::string encodingOf(std::string_view head, const std::string& given);

/// Streams the lines of a text file as UTF-8, whether they end in LF, CRLF or CR. Stray bytes in a file of UTF-8 pass
/// as they are, so what is kept of a line goes through typedText().
class LineReader {
public:
    static constexpr std::size_t longestLine = std::size_t{256} << 20U;

    LineReader(const Path& path, const std::string& encoding, const ReadProgress& progress)
        : file_(path, progress), decoder_(encodingOf(InputFile::head(path, InputFile::headSize), encoding)) {}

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
    /// The first line break from `from` on, or the end of the text.
    std::size_t findBreak(std::size_t from);

    InputFile file_;
    TextDecoder decoder_;
    std::string text_;
    std::size_t start_ = 0;
    /// There is no LF between start_ and here, which spares a file of CRs from searching again for every line.
    std::size_t nextFeed_ = 0;
    std::int64_t number_ = 0;
    bool afterReturn_ = false;
};

} // namespace paceline
