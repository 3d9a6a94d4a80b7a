#include "base/demand.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "data/formats/json/json_table.h"
#include "data/formats/parquet/duckdb_library.h"

namespace paceline {
namespace parquet {
namespace {

/// Owns one of DuckDB's objects.
template <typename Object = DuckDbLibrary::Handle>
struct Owned {
    explicit Owned(void (*destroyer)(Object*)) : destroy(destroyer) {}
    ~Owned() { destroy(&value); }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;

    void (*destroy)(Object*);
    Object value{};
};

/// A database in memory, which neither fetches nor loads extensions, and writes no file.
class Database {
public:
    Database() {
        Owned config(duck_.destroyConfig);
        bool isOpen = duck_.createConfig(&config.value) == 0;
        for (const auto& [name, value] : {std::pair("autoinstall_known_extensions", "false"),
                                          {"autoload_known_extensions", "false"},
                                          {"enable_external_file_cache", "false"},
                                          {"memory_limit", "2GiB"},
                                          {"temp_directory", ""},
                                          {"threads", "1"}}) {
            isOpen = isOpen && duck_.setConfig(config.value, name, value) == 0;
        }
        if (!isOpen || duck_.open(nullptr, &database_.value, config.value, nullptr) != 0) {
            throw Error(Text::tr("DuckDB, which reads Parquet, cannot be started."));
        }
    }

    [[nodiscard]] DuckDbLibrary::Handle handle() const { return database_.value; }

private:
    const DuckDbLibrary& duck_ = DuckDbLibrary::get();
    Owned<> database_{duck_.close};
};

/// DuckDB takes a path for a pattern.
std::string patternFor(const Path& file) {
    std::string pattern;
    for (const char c : std::filesystem::absolute(file).string()) {
        pattern += c == '*' || c == '?' || c == '[' ? std::string{'[', c, ']'} : std::string(1, c);
    }
    return pattern;
}

/// Streams the result of a query on the table `rows`. All its columns must be text.
class Query final : public sheet::Records {
public:
    /// `rows` is for the progress, and guards against a result that ends early.
    Query(const Database& database, const Path& file, const std::string& query, std::int64_t rows = 0,
          ReadProgress progress = {})
        : file_(file), rows_(rows), progress_(std::move(progress)) {
        const std::string sql = "WITH rows AS (FROM read_parquet($1, hive_partitioning = false)) " + query;
        duck_.connect(database.handle(), &connection_.value);
        if (duck_.prepare(connection_.value, sql.c_str(), &statement_.value) != 0 ||
            duck_.bindText(statement_.value, 1, patternFor(file).c_str()) != 0) {
            throw failure(duck_.prepareError(statement_.value));
        }
        if (duck_.executeStreaming(statement_.value, &result_.value) != 0) {
            throw failure(duck_.resultError(&result_.value));
        }
    }

    const sheet::Cells* next() override {
        if (row_ == chunkRows_ && !fetch()) {
            return nullptr;
        }
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            const auto& [strings, validity] = columns_[i];
            const bool isNull = validity != nullptr && (validity[row_ / 64] >> (row_ % 64) & 1U) == 0;
            cells_[i] = isNull ? "" : trimmed({duck_.stringData(&strings[row_]), strings[row_].length});
        }
        ++row_;
        ++line_;
        return &cells_;
    }

    [[nodiscard]] std::int64_t line() const override { return line_; }

private:
    [[nodiscard]] InputError failure(const char* reason) const {
        const std::string_view text = reason == nullptr ? "" : reason;
        return errorIn(file_, Text::tr("It cannot be read as Parquet (%1).").arg(text.substr(0, text.find('\n'))));
    }

    bool fetch() {
        duck_.destroyChunk(&chunk_.value);
        chunk_.value = duck_.fetchChunk(result_.value);
        row_ = 0;
        chunkRows_ = chunk_.value == nullptr ? 0 : duck_.chunkRows(chunk_.value);
        if (const char* reason = duck_.resultError(&result_.value);
            reason != nullptr || (chunkRows_ == 0 && line_ < rows_)) {
            throw failure(reason);
        }
        columns_.resize(chunkRows_ == 0 ? 0 : duck_.chunkColumns(chunk_.value));
        cells_.resize(columns_.size());
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            DuckDbLibrary::Handle vector = duck_.chunkVector(chunk_.value, i);
            columns_[i] = {static_cast<DuckDbLibrary::String*>(duck_.vectorData(vector)), duck_.vectorValidity(vector)};
        }
        if (progress_ && rows_ > 0) {
            progress_(static_cast<double>(line_) / static_cast<double>(rows_));
        }
        return chunkRows_ > 0;
    }

    const DuckDbLibrary& duck_ = DuckDbLibrary::get();
    const Path& file_;
    std::int64_t rows_;
    ReadProgress progress_;
    Owned<> connection_{duck_.disconnect};
    Owned<> statement_{duck_.destroyPrepare};
    Owned<DuckDbLibrary::Result> result_{duck_.destroyResult};
    Owned<> chunk_{duck_.destroyChunk};
    std::vector<std::pair<DuckDbLibrary::String*, const std::uint64_t*>> columns_;
    std::uint64_t chunkRows_ = 0;
    std::uint64_t row_ = 0;
    std::int64_t line_ = 0;
    sheet::Cells cells_;
};

/// Lists and structs become a column for each of their values, as in JSON.
sheet::Sheet sheetOfNestedRows(const Database& database, const DataInput& input, std::int64_t rows) {
    const OpenRecords open = [&database, &input, rows](const ReadProgress& progress) {
        const auto query = std::make_shared<Query>(
            database, input.path, "SELECT to_json(struct_pack(*COLUMNS(*)))::VARCHAR FROM rows", rows, progress);
        return [query, &input, tree = JsonTree()](const LeafVisitor& visit) mutable -> std::int64_t {
            const sheet::Cells* cells = query->next();
            if (cells == nullptr) {
                return 0;
            }
            if (const Text problem = tree.parse(cells->front()); !problem.empty()) {
                throw errorIn(input.path, Text::tr("line %1: %2").arg(query->line()).arg(problem));
            }
            std::string path;
            tree.root().visitLeaves(path, visit);
            return query->line();
        };
    };
    return sheetOfRecords(input.path, open, input.options);
}

Source readParquet(const DataInput& input) {
    const Database database;
    Query count(database, input.path, "SELECT count(*)::VARCHAR FROM rows");
    const std::int64_t rows = parseInteger(count.next()->front()).value_or(0);
    if (rows > mostRows) {
        throw errorIn(input.path, Text::tr("The file has more than the limit of %1 rows.").arg(mostRows));
    }
    sheet::Sheet sheet{.file = input.path};
    bool isNested = false;
    Query columns(database, input.path, "SELECT column_name, column_type FROM (DESCRIBE rows)");
    while (const sheet::Cells* column = columns.next()) {
        sheet.names.emplace_back(column->front());
        isNested = isNested || column->back().ends_with(']') || column->back().starts_with("STRUCT") ||
                   column->back().starts_with("MAP");
    }
    // A few bytes can stand for any number of equal cells.
    Demand()
        .memory(4 * static_cast<double>(rows) * static_cast<double>(sheet.names.size()),
                Text::plain(input.path.string()))
        .require();
    if (isNested) {
        return readSheet(sheetOfNestedRows(database, input, rows), input.options);
    }
    sheet.open = [&](const ReadProgress& progress) {
        return std::make_unique<Query>(database, input.path, "SELECT COLUMNS(*)::VARCHAR FROM rows", rows, progress);
    };
    sheet.sample = sheet::Sample::of(*sheet.open({}));
    return readSheet(sheet, input.options);
}

} // namespace
} // namespace parquet

Format parquetFormat() {
    const auto isParquet = [](const DataInput& input) {
        return (input.head.starts_with("PAR1") && input.head.size() > 4 &&
                (input.head[4] == '\x15' || !input.text())) ||
               (input.head.starts_with("PARE") && !input.text());
    };
    return sheet::formatOfSheets("parquet", isParquet, parquet::readParquet, false);
}

} // namespace paceline
