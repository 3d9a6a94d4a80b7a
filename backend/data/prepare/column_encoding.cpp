#include "data/prepare/column_encoding.h"

#include "base/spelling.h"
#include "data/table/huge_pages.h"
#include "data/table/labels.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace paceline {
namespace {

/// How one cell of a table becomes a feature.
struct CellRule {
    std::size_t column = 0;
    std::uint32_t feature = 0;
    float fill = 0;
    bool holdsWords = false;
    /// For each of the column's words, its category, or −1.
    std::vector<std::int32_t> categories;
};

/// Calls `set` with each row's features that are numbers or set categories, and `endRow` after them.
/// It gives the cells' memory back as it goes.
template <typename Set, typename EndRow>
void encodeRows(Table::Numbers& cells, std::size_t width, const std::vector<CellRule>& rules, Set set, EndRow endRow) {
    constexpr std::size_t releasedAtOnce = std::size_t{1} << 22U;
    std::size_t released = 0;
    for (std::size_t start = 0; start < cells.size(); start += width) {
        for (const CellRule& rule : rules) {
            const float cell = cells[start + rule.column];
            if (!rule.holdsWords) {
                set(rule.feature, std::isnan(cell) ? rule.fill : cell);
            } else if (!std::isnan(cell) && rule.categories[static_cast<std::size_t>(cell)] >= 0) {
                set(rule.feature + rule.categories[static_cast<std::size_t>(cell)], 1.0F);
            }
        }
        endRow();
        if (start - released > releasedAtOnce) {
            releasePages(&cells[released], (start - released) * sizeof(float));
            released = start;
        }
    }
}

Table::Cells encodedCells(Table& table, const std::vector<CellRule>& rules, std::size_t features) {
    auto& cells = std::get<Table::Numbers>(table.cells);
    if (rules.size() == table.columns.size() && std::ranges::none_of(rules, [](const CellRule& rule) {
            return rule.holdsWords || rule.column != rule.feature;
        })) {
        std::vector<float> fills(rules.size());
        std::ranges::transform(rules, fills.begin(), &CellRule::fill);
        for (std::size_t start = 0; start < cells.size(); start += fills.size()) {
            for (std::size_t i = 0; i < fills.size(); ++i) {
                cells[start + i] = std::isnan(cells[start + i]) ? fills[i] : cells[start + i];
            }
        }
        return std::move(cells);
    }
    if (features > 4 * rules.size()) {
        Table::Sparse sparse;
        reserveOnHugePages(sparse.columns, table.rows() * rules.size());
        reserveOnHugePages(sparse.values, table.rows() * rules.size());
        const auto set = [&sparse](std::uint32_t feature, float value) {
            sparse.columns.push_back(feature);
            sparse.values.push_back(value);
        };
        encodeRows(cells, table.columns.size(), rules, set,
                   [&sparse] { sparse.starts.push_back(sparse.values.size()); });
        return sparse;
    }
    Table::Numbers dense;
    reserveOnHugePages(dense, table.rows() * features);
    std::vector<float> row(features);
    encodeRows(
        cells, table.columns.size(), rules, [&row](std::uint32_t feature, float value) { row[feature] = value; },
        [&] {
            dense.insert(dense.end(), row.begin(), row.end());
            std::ranges::fill(row, 0);
        });
    return dense;
}

} // namespace

Json ColumnEncoding::tally(const Split& rows, std::size_t fewestRows) {
    const std::vector<Column>& columns = rows.table->columns;
    const auto& cells = std::get<Table::Numbers>(rows.table->cells);
    std::vector<double> sums(columns.size());
    std::vector<std::size_t> missing(columns.size());
    std::vector<std::vector<std::size_t>> counts;
    counts.reserve(columns.size());
    for (const Column& column : columns) {
        counts.emplace_back(column.words.size());
    }
    for (const RowIndex row : rows.rows) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (const float cell = cells[row * columns.size() + i]; std::isnan(cell)) {
                ++missing[i];
            } else if (columns[i].kind == Column::Kind::Words) {
                ++counts[i][static_cast<std::size_t>(cell)];
            } else {
                sums[i] += cell;
            }
        }
    }
    std::vector<std::vector<std::string>> words(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        for (std::size_t word = 0; word < counts[i].size(); ++word) {
            if (counts[i][word] >= fewestRows) {
                words[i].push_back(columns[i].words[word]);
            } else {
                missing[i] += counts[i][word];
            }
        }
    }
    return {{"rows", rows.size()}, {"sums", sums}, {"missing", missing}, {"words", words}};
}

ColumnEncoding ColumnEncoding::fit(const std::vector<Column>& columns, const std::vector<Json>& tallies,
                                   std::vector<Text>& notes) {
    ColumnEncoding encoding;
    std::vector<std::string> empty;
    std::vector<std::string> encoded;
    std::vector<std::string> filled;
    std::vector<std::string> unset;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        double sum = 0;
        std::size_t rows = 0;
        std::size_t missing = 0;
        std::vector<std::string> words;
        for (const Json& tally : tallies) {
            sum += tally["sums"][i].get<double>();
            rows += tally["rows"].get<std::size_t>();
            missing += tally["missing"][i].get<std::size_t>();
            words.insert(words.end(), tally["words"][i].begin(), tally["words"][i].end());
        }
        const std::string& name = columns[i].name;
        if (missing == rows) {
            empty.push_back(name);
            continue;
        }
        const Entry& entry =
            encoding.entries_.emplace_back(Entry{name, static_cast<float>(sum / static_cast<double>(rows - missing)),
                                                 sortedNames(words), columns[i].origin, columns[i].holdsDates});
        if (!words.empty()) {
            encoded.push_back(name + " (" + std::to_string(entry.categories.size()) + ")");
        }
        if (missing > 0) {
            (words.empty() ? filled : unset).push_back(name + " (" + std::to_string(missing) + ")");
        }
    }
    if (encoding.entries_.empty()) {
        throw InputError(Text::tr("No column is left to learn from."));
    }
    noteNames(notes, Text::tr("Empty columns are left out: %1."), empty);
    noteNames(notes, Text::tr("Text columns are one-hot encoded, with a feature for each category: %1."), encoded);
    noteNames(notes, Text::tr("Missing numbers are filled with the mean of the training rows: %1."), filled);
    noteNames(notes, Text::tr("Missing categories are filled with zeros: %1."), unset);
    return encoding;
}

void ColumnEncoding::apply(Table& table, std::vector<Text>& notes) const {
    std::map<std::string_view, std::size_t> byName;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        byName.emplace(table.columns[i].name, i);
    }
    std::vector<CellRule> rules;
    std::vector<std::string> unknown;
    for (const Entry& entry : entries_) {
        CellRule& rule =
            rules.emplace_back(CellRule{byName.at(entry.name), static_cast<std::uint32_t>(table.indicators.size()),
                                        entry.fill, !entry.categories.empty()});
        table.indicators.insert(table.indicators.end(), std::max<std::size_t>(entry.categories.size(), 1),
                                rule.holdsWords);
        std::map<std::string, std::int32_t> byKey;
        for (const std::string& category : entry.categories) {
            byKey.emplace(keyOfWord(category), byKey.size());
        }
        for (const std::string& word : table.columns[rule.column].words) {
            const auto found = byKey.find(keyOfWord(word));
            if (rule.categories.emplace_back(found == byKey.end() ? -1 : found->second) < 0) {
                unknown.push_back(entry.name + " = " + word);
            }
        }
    }
    if (std::ssize(table.indicators) > mostFeatures) {
        throw InputError(Text::tr("The categories make more than the limit of %1 features.").arg(mostFeatures));
    }
    noteNames(notes, Text::tr("Categories that no training row has count as missing: %1."), unknown);
    table.cells = encodedCells(table, rules, table.indicators.size());
    table.shape.channels = std::ssize(table.indicators);
    table.columns = {};
}

Json ColumnEncoding::toJson() const {
    Json list = Json::array();
    for (const Entry& entry : entries_) {
        list.push_back(entry.categories.empty() ? Json{{"name", entry.name}, {"fill", entry.fill}}
                                                : Json{{"name", entry.name}, {"categories", entry.categories}});
        if (entry.holdsDates) {
            list.back()["dates"] = true;
        }
        if (entry.origin != 0) {
            list.back()["origin"] = entry.origin;
        }
    }
    return list;
}

ColumnEncoding ColumnEncoding::fromJson(const Json& json) {
    ColumnEncoding encoding;
    for (const Json& entry : json) {
        encoding.entries_.push_back(
            {entry.at("name"), entry.value("fill", 0.0F), entry.value("categories", std::vector<std::string>())});
    }
    return encoding;
}

} // namespace paceline
