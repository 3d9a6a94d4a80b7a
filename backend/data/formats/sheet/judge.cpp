#include "data/formats/sheet/judge.h"

#include "base/numbers.h"

#include <cmath>

namespace paceline::sheet {

Judge::Judge(const Sample& sample, const MissingMarks& missing, const ReadOptions& options)
    : records_(sample.records), width_(sample.width), missing_(missing), firstRules_(options.firstRules),
      holdsNumbers_(width_) {
    std::vector<const Record*> full;
    for (const Record& record : records_) {
        if (record.cells.size() == width_) {
            full.push_back(&record);
        }
    }
    full.erase(full.begin(), full.end() - std::clamp<std::ptrdiff_t>(std::ssize(full) / 2, !full.empty(), 50));
    for (std::size_t column = 0; column < width_; ++column) {
        int balance = 0;
        for (const Record* record : full) {
            const std::string& cell = record->cells[column];
            balance += parseNumeral(cell) ? 1 : (missing_.amongNumbers(cell) ? 0 : -1);
        }
        holdsNumbers_[column] = balance > 0;
    }
    for (const std::string& name :
         options.trainingFormat ? options.trainingFormat->header : std::vector{options.label}) {
        if (!name.empty() && !parseReal(name)) {
            expected_.insert(keyOfName(name));
        }
    }
}

Judge::Count Judge::count(const Record& record) const {
    Count result;
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
        const std::string& cell = record.cells[i];
        result.filled += cell.empty() ? 0 : 1;
        result.expected += !expected_.empty() && expected_.contains(keyOfName(cell)) ? 1 : 0;
        if (i < width_ && holdsNumbers_[i] && !missing_.amongNumbers(cell)) {
            ++(parseNumeral(cell) ? result.numbers : result.words);
        }
    }
    return result;
}

bool Judge::spansTable(const Record& record) const {
    const std::size_t filled = count(record).filled;
    return record.cells.size() + 1 >= width_ && filled >= std::min<std::size_t>(usedWidth(), 2) - namesNoIndex(record);
}

bool Judge::isRow(const Record& record) const {
    const Count cells = count(record);
    const bool isComment = record.cells.front().starts_with("# ") &&
                           (firstRules_ || !hasNumbers() || cells.words > 0 || record.cells.size() != width_);
    return record.cells.size() >= usedWidth() && !isComment && !record.cells.front().ends_with(':') &&
           (hasNumbers() ? cells.numbers > cells.words : spansTable(record));
}

bool Judge::isHeader(std::size_t index) const {
    const Record& record = records_[index];
    const Count cells = count(record);
    if (!spansTable(record)) {
        return false;
    }
    if (cells.expected > 0 || countsColumns(record) || namesSeries(index)) {
        return true;
    }
    return hasNumbers() ? cells.words > cells.numbers || (cells.words > 0 && index == 0 && !recurs(index))
                        : !recurs(index);
}

bool Judge::isSubheader(const Record& record) const {
    const Count cells = count(record);
    const auto numberColumns = static_cast<std::size_t>(std::ranges::count(holdsNumbers_, true));
    return cells.numbers == 0 && cells.words > 0 && (numberColumns > 1 || looksLikeUnits(record));
}

bool Judge::replaces(std::size_t second, std::size_t first) const {
    const Record& record = records_[second];
    const bool isApart = record.line > records_[first].line + 1;
    if (!hasNumbers()) {
        return isApart && wordsOf(second).recurring == 0;
    }
    return !looksLikeUnits(record) && !recurs(second) && (isApart || !isSubheader(record));
}

bool Judge::looksLikeUnits(const Record& record) {
    return std::ranges::any_of(record.cells,
                               [](const std::string& cell) { return cell.starts_with('(') || cell.starts_with('['); });
}

std::size_t Judge::usedWidth() const {
    if (!usedWidth_) {
        usedWidth_ = 1;
        for (const Record& record : records_) {
            for (std::size_t i = *usedWidth_; record.cells.size() == width_ && i < width_; ++i) {
                usedWidth_ = record.cells[i].empty() ? *usedWidth_ : i + 1;
            }
        }
    }
    return *usedWidth_;
}

std::size_t Judge::namesNoIndex(const Record& record) {
    return record.cells.size() == 2 && record.cells.front().empty() ? 1 : 0;
}

bool Judge::countsColumns(const Record& record) const {
    const std::size_t first = record.cells.front().empty() ? 1 : 0;
    std::size_t counted = 0;
    while (first + counted < record.cells.size() && record.cells[first + counted] == std::to_string(counted)) {
        ++counted;
    }
    const bool endsInName = first + counted + 1 == record.cells.size() && !isNumber(record.cells.back()) &&
                            !recursIn(&record - records_.data(), record.cells.size() - 1);
    const bool othersDiffer = !std::ranges::all_of(
        records_.back().cells, [](const std::string& cell) { return cell.empty() || parseInteger(cell); });
    const bool isAllNumbers = first + counted == record.cells.size() && (counted > 4 || othersDiffer);
    return &record == records_.data() && counted >= 3 && (endsInName || isAllNumbers);
}

bool Judge::recursIn(std::size_t index, std::size_t column) const {
    const std::vector<std::string>& cells = records_[index].cells;
    return std::any_of(
        records_.begin() + static_cast<std::ptrdiff_t>(index) + 1, records_.end(), [&](const Record& other) {
            return column < other.cells.size() && other.cells[column] == cells[column] && other.cells != cells;
        });
}

bool Judge::namesSeries(std::size_t index) const {
    std::vector<double> series;
    for (const std::string& cell : records_[index].cells) {
        if (const auto number = parseReal(cell)) {
            series.push_back(*number);
        }
    }
    for (std::size_t i = 1; i < series.size(); ++i) {
        if (series[i] <= series[i - 1] || std::abs(series[i] - series[i - 1] - (series[1] - series[0])) > 1e-6) {
            return false;
        }
    }
    const bool areYears = series.size() == 2 && series[0] >= 1800 && series[1] - series[0] <= 10 && series[1] < 2200;
    return (series.size() > 3 || areYears || (series.size() == 3 && series[0] >= 100)) && wordsOf(index).all > 0 &&
           wordsOf(index).recurring == 0;
}

bool Judge::recurs(std::size_t index) const {
    const Words words = wordsOf(index);
    return words.recurring > 0 && 2 * words.recurring >= words.all;
}

Judge::Words Judge::wordsOf(std::size_t index) const {
    const std::vector<std::string>& cells = records_[index].cells;
    Words words;
    for (std::size_t i = 0; i < std::min(cells.size(), width_) && words.all < 100; ++i) {
        if (!holdsNumbers_[i] && !cells[i].empty()) {
            ++words.all;
            words.recurring += recursIn(index, i) ? 1 : 0;
        }
    }
    return words;
}

} // namespace paceline::sheet
