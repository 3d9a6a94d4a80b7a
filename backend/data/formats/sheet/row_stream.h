#pragma once

#include "data/formats/sheet/header.h"

namespace paceline::sheet {

/// Counts lines of one kind that are left out.
struct SkippedLines {
    std::int64_t count = 0;
    std::int64_t first = 0;

    void add(std::int64_t line) { first = count++ == 0 ? line : first; }
    /// `note` takes the count and the first line.
    void tell(const Text& note, std::vector<Text>& notes) const {
        notes.insert(notes.end(), count > 0 ? 1 : 0, note.arg(count).arg(first));
    }
};

/// Streams the rows of a spreadsheet: its records without titles, blank rows, repeated headers, totals and footnotes.
/// Where the rows are to be predicted, all that is as wide as a row is one.
class RowStream {
public:
    RowStream(const Sheet& sheet, const Header& header, const MissingMarks& missing, const ReadOptions& options);

    /// At least a cell for each column, valid until the next call. Null at the end.
    /// Throws InputError for a row of another width.
    const Cells* next();
    [[nodiscard]] std::int64_t line() const { return line_; }
    /// What was skipped so far.
    [[nodiscard]] std::vector<Text> notes() const;
    [[nodiscard]] InputError error(std::int64_t line, const Text& problem) const;

private:
    [[nodiscard]] bool isSpacing(const Cells& cells) const;
    /// Whether it is a comment, or the header again.
    [[nodiscard]] bool isAside(const Cells& cells) const;
    [[nodiscard]] bool mayBeFooter(const Cells& cells) const;
    /// Whether what is held back at the end is no footer after all.
    [[nodiscard]] bool endsInRows() const;
    const Cells* checked(const Cells& cells, std::int64_t line);
    const Cells* takeHeld();

    const Sheet& sheet_;
    const Header& header_;
    const MissingMarks& missing_;
    const ReadOptions& options_;
    std::unique_ptr<Records> records_;
    std::int64_t line_ = 0;
    /// Records that are a footer unless a row follows. The last of them is that row once `released_` counts.
    std::vector<Record> held_;
    std::optional<std::size_t> released_;
    Cells heldCells_;
    /// A word such as "Total" has turned out to be a value of its column.
    bool hasTotalsAsRows_ = false;
    SkippedLines titles_;
    SkippedLines asides_;
    std::int64_t footer_ = 0;
};

} // namespace paceline::sheet
