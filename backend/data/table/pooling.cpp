#include "data/table/pooling.h"

#include "base/error.h"
#include "data/table/huge_pages.h"
#include "data/table/labels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

void appendSparse(Table::Sparse& sparse, const Table& table) {
    if (const auto* own = std::get_if<Table::Sparse>(&table.cells)) {
        for (const std::uint64_t end : std::span(own->starts).subspan(1)) {
            sparse.starts.push_back(sparse.values.size() + end);
        }
        sparse.columns.insert(sparse.columns.end(), own->columns.begin(), own->columns.end());
        sparse.values.insert(sparse.values.end(), own->values.begin(), own->values.end());
        return;
    }
    std::vector<float> cells(table.shape.size());
    for (RowIndex row = 0; row < table.rows(); ++row) {
        table.copyRow(row, cells.data());
        for (std::uint32_t column = 0; column < cells.size(); ++column) {
            if (cells[column] != 0) {
                sparse.columns.push_back(column);
                sparse.values.push_back(cells[column]);
            }
        }
        sparse.starts.push_back(sparse.values.size());
    }
}

template <typename Cells>
bool holds(const Table& table) {
    return std::holds_alternative<Cells>(table.cells);
}

template <typename Cells>
Cells joinedCells(std::vector<Table>& parts, std::size_t rows) {
    Cells all;
    reserveOnHugePages(all, rows * parts.front().shape.size());
    for (Table& part : parts) {
        if (const auto* pixels = std::get_if<Table::Pixels>(&part.cells)) {
            all.insert(all.end(), pixels->begin(), pixels->end());
        } else {
            auto& numbers = std::get<Table::Numbers>(part.cells);
            all.insert(all.end(), numbers.begin(), numbers.end());
            releasePages(numbers.data(), numbers.size() * sizeof(float));
        }
        part.cells = {};
    }
    return all;
}

void shareWords(std::vector<Table>& parts, std::size_t column) {
    std::vector<std::string> words;
    for (const Table& part : parts) {
        words.insert(words.end(), part.columns[column].words.begin(), part.columns[column].words.end());
    }
    words = sortedNames(words);
    for (Table& part : parts) {
        std::vector<std::int32_t> places(part.columns[column].words.size());
        std::iota(places.begin(), places.end(), 0);
        renumber(places, part.columns[column].words, words);
        part.columns[column].words = {};
        auto& cells = std::get<Table::Numbers>(part.cells);
        for (std::size_t i = column; i < cells.size(); i += part.columns.size()) {
            cells[i] = std::isnan(cells[i]) ? cells[i] : static_cast<float>(places[static_cast<std::size_t>(cells[i])]);
        }
    }
    parts.front().columns[column].words = std::move(words);
}

void shareLabels(std::vector<Table>& parts) {
    std::vector<std::string> names;
    bool differ = false;
    for (const Table& part : parts) {
        differ = differ || part.classNames != parts.front().classNames;
        if (differ || names.empty()) {
            names.insert(names.end(), part.classNames.begin(), part.classNames.end());
        }
    }
    names = differ ? sortedNames(names) : names;
    const bool isRegression = names.size() > mostClasses || std::ranges::any_of(parts, &Table::isRegression);
    for (Table& part : parts) {
        if (!isRegression) {
            renumberClasses(part, names);
        } else if (const std::string* word = makeRegression(part)) {
            throw InputError(
                Text::tr("The files have more than %1 different labels, such as “%2”.").arg(mostClasses).arg(*word));
        }
    }
}

} // namespace

void widen(Table& table, std::int64_t channels) {
    if (table.shape.channels != channels && !holds<Table::Sparse>(table)) {
        Table::Sparse sparse;
        appendSparse(sparse, table);
        table.cells = std::move(sparse);
    }
    table.shape.channels = channels;
}

Table pooled(std::vector<Table> parts) {
    if (parts.size() == 1) {
        return std::move(parts.front());
    }
    shareLabels(parts);
    for (std::size_t column = 0; column < parts.front().columns.size(); ++column) {
        if (parts.front().columns[column].kind == Column::Kind::Words) {
            shareWords(parts, column);
        }
    }
    Table all{.shape = parts.front().shape,
              .classNames = parts.front().classNames,
              .columns = parts.front().columns,
              .isText = parts.front().isText};
    for (const Table& part : parts) {
        all.shape.channels = std::max(all.shape.channels, part.shape.channels);
        all.labels.insert(all.labels.end(), part.labels.begin(), part.labels.end());
        all.targets.insert(all.targets.end(), part.targets.begin(), part.targets.end());
        all.clients.insert(all.clients.end(), part.clients.begin(), part.clients.end());
        all.groups.insert(all.groups.end(), part.groups.begin(), part.groups.end());
    }
    if (std::ranges::any_of(
            parts, [&all](const Table& part) { return holds<Table::Sparse>(part) || part.shape != all.shape; })) {
        auto& sparse = all.cells.emplace<Table::Sparse>();
        for (Table& part : parts) {
            appendSparse(sparse, part);
            part.cells = {};
        }
    } else if (std::ranges::all_of(parts, holds<Table::Pixels>)) {
        all.cells = joinedCells<Table::Pixels>(parts, all.rows());
    } else {
        all.cells = joinedCells<Table::Numbers>(parts, all.rows());
    }
    return all;
}

void dropUnusedColumns(Table& table) {
    const auto isUnused = [](const Column& column) {
        return column.kind == Column::Kind::RowNumbers || column.kind == Column::Kind::FreeText;
    };
    std::vector<std::size_t> kept;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (!isUnused(table.columns[column])) {
            kept.push_back(column);
        }
    }
    if (kept.size() == table.columns.size()) {
        return;
    }
    auto& cells = std::get<Table::Numbers>(table.cells);
    std::size_t size = 0;
    for (std::size_t start = 0; start < cells.size(); start += table.columns.size()) {
        for (const std::size_t column : kept) {
            cells[size++] = cells[start + column];
        }
    }
    releasePages(cells.data() + size, (cells.size() - size) * sizeof(float));
    cells.resize(size);
    std::erase_if(table.columns, isUnused);
    table.shape.channels = std::ssize(kept);
}

} // namespace paceline
