#include "data/formats/sheet/header.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "data/formats/sheet/judge.h"

#include <algorithm>
#include <map>
#include <set>

namespace paceline::sheet {
namespace {

/// Comments and titles above a header may take this many records.
constexpr std::size_t deepestHeader = 200;

/// The fullest record that could be a header, of those above the first run of rows.
std::optional<std::size_t> findHeader(const Sample& sample, const Judge& judge, const ReadOptions& options) {
    // In a narrow table, a few lines such as "Rows,150" look like rows.
    const int rowsThatSettleIt = judge.usedWidth() > 2 || !judge.hasNumbers() ? 2 : 5;
    std::optional<std::size_t> best;
    std::pair<std::size_t, std::size_t> bestScore;
    int rows = 0;
    for (std::size_t i = 0; i < std::min(sample.records.size(), deepestHeader) && rows < rowsThatSettleIt; ++i) {
        const Record& record = sample.records[i];
        const Judge::Count cells = judge.count(record);
        const bool isFull = 3 * cells.filled > 2 * judge.usedWidth();
        // A comment, as which NumPy writes its header, or "Date:" counts only if there is nothing better.
        const bool isRemark = record.cells.front().starts_with('#') || record.cells.front().ends_with(':');
        const std::pair<std::size_t, std::size_t> score(cells.expected,
                                                        2 * std::min(cells.filled, sample.width) - (isRemark ? 1 : 0));
        const bool isBetter = score > bestScore || (score == bestScore && best && judge.replaces(i, *best));
        const bool mayBeHeader = options.hasHeader && !best && isFull ? judge.spansTable(record) : judge.isHeader(i);
        const bool followsRemarks = best && record.line > sample.records[i - 1].line + 1 && score > bestScore;
        if (mayBeHeader && isBetter && (rows == 0 || !best || cells.expected > 0 || followsRemarks)) {
            best = i;
            bestScore = score;
            rows = 0;
        } else if (isFull && judge.isRow(record)) {
            ++rows;
        }
    }
    return best;
}

std::vector<std::string> distinctNames(const std::vector<std::string>& cells, std::size_t width) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < width; ++i) {
        std::string name = i < cells.size() ? tidyWord(cells[i]) : "";
        name = i == 0 && name.starts_with("# ") ? name.substr(2) : name;
        name = name.empty() ? std::to_string(i + 1) : name;
        while (!taken.insert(name).second) {
            name += " (" + std::to_string(i + 1) + ")";
        }
        names.push_back(std::move(name));
    }
    return names;
}

/// R leaves its column of row names out of the header.
bool startsWithRowNames(std::span<const Record> rows) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(rows, [&seen](const Record& row) { return seen.insert(row.cells.front()).second; });
}

InputError misfit(const Path& file, const Record& header, const Record& row, char separator) {
    return errorIn(file, Text::tr("line %1: The header has %2 cells, but the row on line %3 has %4.")
                             .arg(header.line)
                             .arg(header.cells.size())
                             .arg(row.line)
                             .arg(row.cells.size())
                             .then(separator == ',' && row.cells.size() > header.cells.size()
                                       ? Text::tr("If numbers have decimal commas, save the file with semicolons.")
                                       : Text()));
}

/// The names that a file without a header takes from the training file, whose label column it may lack.
std::vector<std::string> namesFrom(const TrainingFormat& trainingFormat, std::size_t width) {
    std::vector<std::string> names = trainingFormat.header;
    if (names.size() == width + 1) {
        std::erase(names, trainingFormat.label);
    }
    return names.size() == width ? names : std::vector<std::string>();
}

/// Gives the header the cells of `record`, and their names.
void takeNames(Header& header, const Sheet& sheet, const Record& record, std::size_t width) {
    header.cells = record.cells;
    while (header.cells.size() > width && header.cells.back().empty()) {
        header.cells.pop_back();
    }
    if (header.cells.size() + 1 == width && startsWithRowNames(header.rows)) {
        header.cells.insert(header.cells.begin(), "");
    }
    if ((header.cells.size() < width || header.cells.size() > sheet.sample.width) && !header.rows.empty()) {
        throw misfit(sheet.file, record, header.rows.front(), sheet.separator);
    }
    header.names = distinctNames(header.cells, header.cells.size());
}

void noteTitle(Header& header, const Record& below) {
    header.notes.push_back(Text::tr("The lines above line %1 are skipped as a title.").arg(below.line));
}

void noteSubheader(Header& header, const Record& record) {
    header.notes.push_back(Text::tr("Line %1 is skipped as part of the header.").arg(record.line));
}

void expectNumbers(Header& header, const TrainingFormat& trained) {
    header.holdsNumbers.assign(header.names.size(), false);
    std::map<std::string, std::size_t> byKey;
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        byKey.emplace(keyOfName(header.names[column]), column);
    }
    for (const ColumnFormat& feature : trained.features) {
        if (const auto found = byKey.find(keyOfName(feature.name)); found != byKey.end()) {
            header.holdsNumbers[found->second] = feature.kind == Column::Kind::Numbers && !feature.holdsDates;
        }
    }
}

/// In a file to predict, nothing is skipped that could be a row. Nothing if it has a header, but not the right one.
std::optional<Header> headerOfNewRows(const Sheet& sheet, const Judge& judge, const MissingMarks& missing,
                                      const ReadOptions& options) {
    const TrainingFormat& trained = *options.trainingFormat;
    const std::span records(sheet.sample.records);
    const auto at = options.hasHeader == false ? std::nullopt : recordWithNames(sheet.sample, trained);
    Header header{.rows = records.subspan(at ? *at + 1 : 0), .firstLine = at ? records[*at].line + 1 : 1};
    if (at) {
        takeNames(header, sheet, records[*at], judge.usedWidth());
    } else if (options.hasHeader == false || !trained.hasHeader() || !findHeader(sheet.sample, judge, options)) {
        header.names = namesFrom(trained, judge.usedWidth());
        header.names = header.names.empty() ? namesFrom(trained, sheet.sample.width) : header.names;
    }
    if (header.names.empty()) {
        return std::nullopt;
    }
    expectNumbers(header, trained);
    const auto fits = [&](const Record& row) { return header.fits({row.cells.begin(), row.cells.end()}, missing); };
    const auto isAbove = [&](const Record& row) {
        return at ? judge.isSubheader(row) : row.cells.size() < header.names.size() || judge.count(row).numbers == 0;
    };
    for (; header.rows.size() > 1 && !fits(header.rows.front()) && isAbove(header.rows.front());
         header.rows = header.rows.subspan(1)) {
        noteSubheader(header, header.rows.front());
        header.firstLine = header.rows[1].line;
    }
    if (at > 0U) {
        noteTitle(header, records[*at]);
    }
    return header;
}

Header detectHeader(const Sheet& sheet, const Judge& judge, const ReadOptions& options) {
    const std::span records(sheet.sample.records);
    const auto at = options.hasHeader == false ? std::nullopt : findHeader(sheet.sample, judge, options);
    Header header{.hasAllRows = sheet.sample.isWholeFile, .holdsNumbers = judge.holdsNumbers()};
    std::size_t first = at ? *at + 1 : 0;
    while (!at && first < records.size() && !judge.isRow(records[first])) {
        ++first;
    }
    if (const std::size_t above = at.value_or(first); above > 0 && first < records.size()) {
        noteTitle(header, records[above]);
    }
    for (int extra = 0; at && extra < 2 && first + 1 < records.size() && judge.isSubheader(records[first]); ++extra) {
        noteSubheader(header, records[first++]);
    }
    if (first >= records.size()) {
        throw errorIn(sheet.file, Text::tr("The file has no rows."));
    }
    header.rows = records.subspan(first);
    header.firstLine = header.rows.front().line;
    const std::size_t width = judge.usedWidth();
    if (at) {
        takeNames(header, sheet, records[*at], width);
        return header;
    }
    if (const Record& above = records[first > 0 ? first - 1 : 0];
        first > 0 && !options.hasHeader && above.cells.size() > 1 && 2 * judge.count(above).filled >= width &&
        !above.cells.front().starts_with('#')) {
        if (above.cells.size() != header.rows.front().cells.size()) {
            throw misfit(sheet.file, above, header.rows.front(), sheet.separator);
        }
        // It has names only where the rows have words.
        header.notes.clear();
        if (first > 1) {
            noteTitle(header, above);
        }
        takeNames(header, sheet, above, width);
        return header;
    }
    header.names =
        distinctNames(options.trainingFormat ? namesFrom(*options.trainingFormat, width) : header.cells, width);
    header.notes.push_back(Text::tr("There is no header, so the columns go by their numbers, from 1."));
    return header;
}

} // namespace

std::string keyOfName(std::string_view name) {
    std::string key = lowercase(composed(tidyWord(name)));
    std::erase_if(key, [](char c) { return c == ' ' || c == '_'; });
    return key;
}

std::optional<std::size_t> Header::find(std::string_view name) const {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, keyOfName(name), keyOfName);
    }
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::optional<std::size_t> recordWithNames(const Sample& sample, const TrainingFormat& trained) {
    for (std::size_t i = 0; i < std::min(sample.records.size(), deepestHeader) && trained.hasHeader(); ++i) {
        const std::vector<std::string>& cells = sample.records[i].cells;
        std::set<std::string> keys;
        std::ranges::transform(distinctNames(cells, cells.size()), std::inserter(keys, keys.end()), keyOfName);
        const auto isNamed = [&keys](const ColumnFormat& feature) { return keys.contains(keyOfName(feature.name)); };
        if (!trained.features.empty() && std::ranges::all_of(trained.features, isNamed)) {
            return i;
        }
    }
    return std::nullopt;
}

bool Header::fits(const Cells& record, const MissingMarks& missing) const {
    for (std::size_t i = 0; i < record.size(); ++i) {
        const bool isStray =
            i < holdsNumbers.size() && holdsNumbers[i] && !parseNumeral(record[i]) && !missing.amongNumbers(record[i]);
        if (isStray || (i >= names.size() && !record[i].empty())) {
            return false;
        }
    }
    return record.size() >= names.size();
}

Header Header::of(const Sheet& sheet, const MissingMarks& missing, const ReadOptions& options) {
    checkExtent(sheet.file, 0, sheet.sample.width, 0);
    if (!sheet.names.empty()) {
        return {.names = distinctNames(sheet.names, sheet.names.size()),
                .cells = sheet.names,
                .rows = sheet.sample.records,
                .hasAllRows = sheet.sample.isWholeFile};
    }
    if (sheet.sample.records.empty()) {
        throw errorIn(sheet.file, Text::tr("The file has no rows."));
    }
    const Judge judge(sheet.sample, missing, options);
    auto header = options.withoutLabels && options.trainingFormat ? headerOfNewRows(sheet, judge, missing, options)
                                                                  : std::nullopt;
    return header ? std::move(*header) : detectHeader(sheet, judge, options);
}

} // namespace paceline::sheet
