#include "data/formats/csv/row_stream.h"

#include "base/spelling.h"
#include "base/wording.h"

#include <algorithm>
#include <array>

namespace paceline::csv {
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

RowStream::RowStream(const Path& file, char separator, const Header& header, const ReadOptions& options)
    : lines_(file, options.encoding, options.progress), records_([this] { return lines_.next(); }, separator),
      header_(header) {}

InputError RowStream::error(std::int64_t line, const Text& problem) const {
    return lines_.file().error(Text::tr("line %1: %2").arg(line).arg(problem));
}

bool RowStream::isAside(const Cells& cells) const {
    const std::string_view first = cells.front();
    if (first.starts_with('#') && (cells.size() < header_.names.size() || first.starts_with("# "))) {
        return true;
    }
    return !header_.cells.empty() && cells.size() >= header_.cells.size() &&
           std::equal(header_.cells.begin(), header_.cells.end(), cells.begin());
}

bool RowStream::mayBeFooter(const Cells& cells) const {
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
            if (notes_.size() < 5) {
                notes_.push_back(Text::tr("Line %1 is skipped as a title.").arg(record.line));
            }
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
    while (const Cells* cells = records_.next()) {
        if (records_.line() < header_.rows.front().line || isBlank(*cells) || isAside(*cells)) {
            continue;
        }
        const bool isHeld = held_.size() < longestFooter && mayBeFooter(*cells);
        if (!isHeld && held_.empty()) {
            return checked(*cells, records_.line());
        }
        held_.push_back({records_.line(), {cells->begin(), cells->end()}});
        if (!isHeld) {
            released_ = 0;
            return takeHeld();
        }
    }
    if (records_.isInOpenQuote()) {
        throw error(records_.line(), Text::tr("A quote opens here and is never closed."));
    }
    if (!held_.empty()) {
        notes_.push_back(
            Text::tr("The lines from line %1 on are skipped as a total or a footnote.").arg(held_.front().line));
        held_.clear();
    }
    return nullptr;
}

} // namespace paceline::csv
