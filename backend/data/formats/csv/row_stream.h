#pragma once

#include "data/formats/csv/header.h"
#include "data/io/line_reader.h"

namespace paceline::csv {

/// Streams the rows of a spreadsheet: its records without titles, blank rows, repeated headers, totals and footnotes.
class RowStream {
public:
    RowStream(const Path& file, char separator, const Header& header, const ReadOptions& options);

    /// At least a cell for each column, valid until the next call. Null at the end.
    /// Throws InputError for a row of another width.
    const Cells* next();
    [[nodiscard]] std::int64_t line() const { return line_; }
    /// What was skipped so far.
    [[nodiscard]] const std::vector<Text>& notes() const { return notes_; }
    [[nodiscard]] InputError error(std::int64_t line, const Text& problem) const;

private:
    /// Whether it is a comment, or the header again.
    [[nodiscard]] bool isAside(const Cells& cells) const;
    [[nodiscard]] bool mayBeFooter(const Cells& cells) const;
    const Cells* checked(const Cells& cells, std::int64_t line);
    const Cells* takeHeld();

    LineReader lines_;
    Records records_;
    const Header& header_;
    std::int64_t line_ = 0;
    /// Records that are a footer unless a row follows. The last of them is that row once `released_` counts.
    std::vector<Record> held_;
    std::optional<std::size_t> released_;
    Cells heldCells_;
    /// A word such as "Total" has turned out to be a value of its column.
    bool hasTotalsAsRows_ = false;
    std::vector<Text> notes_;
};

} // namespace paceline::csv
