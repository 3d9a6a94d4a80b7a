#include "data/formats/sheet/row_stream.h"

#include "base/spelling.h"
#include "base/wording.h"

#include <algorithm>
#include <array>

namespace paceline::sheet {
namespace {

constexpr std::size_t longestFooter = 50;

bool namesTotal(std::string_view cell) {
    static constexpr std::array words = {"total", "totals", "grandtotal", "sum", "summe", "gesamt", "合计", "总计"};
    if (cell.size() < 3 || cell.size() > 14 || static_cast<unsigned char>(cell.front()) < 'G') {
        return false;
    }
    const std::string key = keyOfName(cell.substr(0, cell.find(':')));
    return std::ranges::find(words, key) != words.end();
}

} // namespace

RowStream::RowStream(const Sheet& sheet, const Header& header, const MissingMarks& missing, const ReadOptions& options)
    : sheet_(sheet), header_(header), missing_(missing), options_(options), records_(sheet.open(options.progress)) {}

InputError RowStream::error(std::int64_t line, const Text& problem) const {
    return errorIn(sheet_.file, Text::tr("line %1: %2").arg(line).arg(problem));
}

std::vector<Text> RowStream::notes() const {
    std::vector<Text> notes;
    titles_.tell(Text::tr("Titles between the rows are skipped: %1, the first on line %2."), notes);
    asides_.tell(Text::tr("Comments and repeated headers are skipped: %1, the first on line %2."), notes);
    if (footer_ > 0) {
        notes.push_back(Text::tr("The lines from line %1 on are skipped as a total or a footnote.").arg(footer_));
    }
    return notes;
}

bool RowStream::isSpacing(const Cells& cells) const {
    return isBlank(cells) && (!options_.withoutLabels || cells.size() < header_.names.size() ||
                              !std::ranges::all_of(cells, &std::string_view::empty));
}

bool RowStream::isAside(const Cells& cells) const {
    const std::string_view first = cells.front();
    if (first.starts_with('#') && (cells.size() < header_.names.size() || first.starts_with("# "))) {
        return (options_.firstRules && !options_.withoutLabels) || !header_.fits(cells, missing_);
    }
    return !header_.cells.empty() && cells.size() >= header_.cells.size() &&
           std::equal(header_.cells.begin(), header_.cells.end(), cells.begin());
}

bool RowStream::mayBeFooter(const Cells& cells) const {
    if (options_.withoutLabels && cells.size() >= header_.names.size()) {
        // In a single column, an empty line is a missing cell, unless no row follows.
        return cells.size() == 1 && cells.front().empty();
    }
    const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
    const auto first = std::ranges::find_if(cells, isFilled);
    const bool standsAlone = header_.names.size() > 1 && std::none_of(first + 1, cells.end(), isFilled);
    // A number on its own is more likely the stump of a row.
    if (standsAlone && first == cells.begin() &&
        (cells.size() == 1 || (header_.names.size() > 2 && first->find_first_of(" :") != std::string_view::npos))) {
        return !parseNumeral(*first);
    }
    const bool isProse = cells.size() < header_.names.size() && first->find(' ') != std::string_view::npos &&
                         std::ranges::none_of(cells, isNumber);
    return isProse || (!hasTotalsAsRows_ &&
                       (namesTotal(*first) ||
                        namesTotal(cells[header_.names.size() <= cells.size() ? header_.names.size() - 1 : 0])));
}

bool RowStream::endsInRows() const {
    // A table has one total. In one that is sorted, the rows with that word may all come last.
    const auto isLikeFirst = [this](const Record& record) {
        return record.cells.front() == held_.front().cells.front() || record.cells.back() == held_.front().cells.back();
    };
    const auto isRow = [&](const Record& record) {
        return isLikeFirst(record) && header_.fits({record.cells.begin(), record.cells.end()}, missing_) &&
               std::ranges::any_of(record.cells, namesTotal);
    };
    return !options_.firstRules && held_.size() > 1 && std::ranges::all_of(held_, isRow);
}

const Cells* RowStream::checked(const Cells& cells, std::int64_t line) {
    line_ = line;
    const std::size_t width = header_.names.size();
    if (cells.size() < width || std::any_of(cells.begin() + static_cast<std::ptrdiff_t>(width), cells.end(),
                                            [](std::string_view cell) { return !cell.empty(); })) {
        throw error(line, Plural::tr("The row has %n cell(s), but the table has %1 columns.", nullptr, cells.size())
                              .arg(width)
                              .then(cells.size() > width ? Text::tr("Put a cell that contains the separator in quotes.")
                                                         : Text::tr("Is the line cut short?")));
    }
    return &cells;
}

const Cells* RowStream::takeHeld() {
    for (; *released_ < held_.size(); ++*released_) {
        const Record& record = held_[*released_];
        heldCells_.assign(record.cells.begin(), record.cells.end());
        if (record.cells.size() == 1 && header_.names.size() > 2 && *released_ + 1 < held_.size()) {
            titles_.add(record.line);
            continue;
        }
        hasTotalsAsRows_ = hasTotalsAsRows_ || std::ranges::any_of(heldCells_, namesTotal);
        ++*released_;
        return checked(heldCells_, record.line);
    }
    held_.clear();
    released_.reset();
    return nullptr;
}

const Cells* RowStream::next() {
    if (const Cells* cells = released_ ? takeHeld() : nullptr) {
        return cells;
    }
    while (const Cells* cells = records_->next()) {
        const std::int64_t line = records_->line();
        if (!sheet_.names.empty()) {
            return checked(*cells, line);
        }
        if (line < header_.firstLine || isSpacing(*cells)) {
            continue;
        }
        if (isAside(*cells)) {
            asides_.add(line);
            continue;
        }
        const bool isHeld = (held_.size() < longestFooter || header_.names.size() == 1) && mayBeFooter(*cells);
        if (!isHeld && held_.empty()) {
            return checked(*cells, line);
        }
        held_.push_back({line, {cells->begin(), cells->end()}});
        if (!isHeld) {
            released_ = 0;
            return takeHeld();
        }
    }
    if (endsInRows()) {
        released_ = 0;
        return takeHeld();
    }
    if (!held_.empty() && header_.names.size() > 1) {
        footer_ = held_.front().line;
    }
    held_.clear();
    return nullptr;
}

} // namespace paceline::sheet
