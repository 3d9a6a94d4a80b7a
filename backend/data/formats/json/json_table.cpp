#include "data/formats/json/json_table.h"

#include <list>
#include <unordered_map>
#include <utility>

namespace paceline {
namespace {

/// Numbers the paths as they first come.
class PathColumns {
public:
    /// `likely` spares the search where the records are alike.
    std::size_t indexOf(const std::string& path, std::size_t likely) {
        if (likely < names.size() && names[likely] == path) {
            return likely;
        }
        const auto [entry, isNew] = byPath_.try_emplace(path, names.size());
        if (isNew) {
            names.push_back(path);
        }
        return entry->second;
    }

    std::vector<std::string> names;

private:
    std::unordered_map<std::string, std::size_t> byPath_;
};

/// A key that the first records lack goes where the others have it, since the last column is taken for the label.
class ColumnOrder {
public:
    void see(std::size_t column) {
        if (column == places_.size()) {
            places_.push_back(fresh_.insert(fresh_.end(), column));
        } else if (column < placed_) {
            columns.splice(places_[column], fresh_);
        }
    }

    void endRecord() {
        columns.splice(columns.end(), fresh_);
        placed_ = places_.size();
    }

    std::list<std::size_t> columns;

private:
    std::list<std::size_t> fresh_;
    std::vector<std::list<std::size_t>::iterator> places_;
    /// The columns of earlier records.
    std::size_t placed_ = 0;
};

class FlatRecords final : public sheet::Records {
public:
    FlatRecords(NextRecord next, PathColumns columns)
        : next_(std::move(next)), columns_(std::move(columns)), texts_(columns_.names.size()) {}

    const sheet::Cells* next() override {
        std::ranges::for_each(texts_, [](std::string& text) { text.clear(); });
        std::size_t likely = 0;
        line_ = next_([&](const std::string& path, std::string_view text) {
            likely = columns_.indexOf(path, likely) + 1;
            texts_.resize(columns_.names.size()); // The file may have changed.
            texts_[likely - 1] = text;
        });
        cells_.assign(texts_.begin(), texts_.end());
        return line_ == 0 ? nullptr : &cells_;
    }

    [[nodiscard]] std::int64_t line() const override { return line_; }

private:
    NextRecord next_;
    PathColumns columns_;
    std::vector<std::string> texts_;
    sheet::Cells cells_;
    std::int64_t line_ = 0;
};

} // namespace

sheet::Sheet sheetOfRecords(const Path& file, const OpenRecords& open, const ReadOptions& options) {
    constexpr std::size_t longestPath = 1000;
    PathColumns columns;
    ColumnOrder order;
    std::size_t leaves = 0;
    std::size_t likely = 0;
    const LeafVisitor note = [&](const std::string& path, std::string_view /*text*/) {
        if (path.size() > longestPath) {
            throw errorIn(file, Text::tr("A column's name is longer than the limit of %1 bytes.").arg(longestPath));
        }
        const std::size_t column = columns.indexOf(path, likely);
        order.see(column);
        likely = column + 1;
        sheet::checkExtent(file, 0, columns.names.size(), ++leaves);
    };
    const NextRecord next = open(options.progress);
    for (std::size_t rows = 1; next(note) != 0; ++rows, likely = 0) {
        sheet::checkExtent(file, rows, columns.names.size(), leaves);
        order.endRecord();
    }
    const std::vector<std::string> found = std::exchange(columns, {}).names;
    for (const std::size_t column : order.columns) {
        columns.indexOf(found[column], columns.names.size());
    }
    if (columns.names.empty()) {
        throw errorIn(file, Text::tr("The file has no rows."));
    }
    sheet::Sheet sheet{.file = file, .names = columns.names};
    sheet.open = [open, columns](const ReadProgress& progress) {
        return std::make_unique<FlatRecords>(open(progress), columns);
    };
    sheet.sample = sheet::Sample::of(*sheet.open({}));
    return sheet;
}

bool looksLikeLeaf(std::string_view head) {
    const std::string_view key = head.substr(std::min(head.find_first_not_of("{ \t\r\n"), head.size()));
    return head.starts_with('{') &&
           (key.starts_with("\"users\"") || key.starts_with("\"user_data\"") || key.starts_with("\"num_samples\""));
}

} // namespace paceline
