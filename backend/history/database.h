#pragma once

#include "base/error.h"
#include "base/files.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace paceline {

class Database;

/// The disk is full, or the file may only be read.
class Unwritable : public Error {
public:
    Unwritable(Text text, bool isFull) : Error(std::move(text)), isFull_(isFull) {}

    [[nodiscard]] bool isFull() const { return isFull_; }

private:
    bool isFull_;
};

/// A prepared statement. Values are always bound, never spliced into SQL.
class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    /// Starts over with `values` as the parameters.
    template <typename... Values>
    Statement& bind(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bindOne(++index, values), ...);
        return *this;
    }

    /// Moves to the next row; false after the last.
    bool next();
    /// Runs to the end.
    void run();

    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] std::optional<double> optionalReal(int column) const;
    /// Text or a blob. Valid until next().
    [[nodiscard]] std::string_view bytes(int column) const;
    [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }

private:
    void reset();
    void bindOne(int index, std::nullopt_t);
    void bindOne(int index, std::int64_t value);
    void bindOne(int index, int value) { bindOne(index, std::int64_t{value}); }
    void bindOne(int index, double value);
    void bindOne(int index, std::string_view text);
    void bindOne(int index, std::span<const std::byte> blob);
    template <typename T>
    void bindOne(int index, const std::optional<T>& value) {
        value ? bindOne(index, *value) : bindOne(index, std::nullopt);
    }

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// One connection to an SQLite file, for one thread at a time. Failures are thrown as Error, naming the file.
/// Its SQL has two further functions: crc32(BYTES), and typed_text(BYTES), which is typedText().
class Database {
public:
    explicit Database(const Path& file);
    /// Reads `file` without a lock or a write of any kind, so what it reads holds only until isOutdated().
    /// Writing throws `refusal`.
    static Database toLookAt(Path file, const Unwritable& refusal);

    void execute(const std::string& sql) const;

    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
        Statement statement(*this, sql);
        statement.bind(values...);
        return statement;
    }
    template <typename... Values>
    void run(std::string_view sql, const Values&... values) const {
        query(sql, values...).run();
    }
    /// The first column of the first row; 0 if there is none.
    template <typename... Values>
    [[nodiscard]] std::int64_t integer(std::string_view sql, const Values&... values) const {
        Statement statement = query(sql, values...);
        return statement.next() ? statement.integer(0) : 0;
    }

    /// The first column of every row.
    template <typename... Values>
    [[nodiscard]] std::vector<std::int64_t> integers(std::string_view sql, const Values&... values) const {
        std::vector<std::int64_t> column;
        for (Statement row = query(sql, values...); row.next();) {
            column.push_back(row.integer(0));
        }
        return column;
    }

    void useWriteAheadLog() const;
    /// Moves the log into the file and cuts it off. False if others are still reading it after a moment.
    bool emptyWriteAheadLog() const;
    /// Copies the database, as it stands at one moment, to a new file.
    void copyTo(const Path& file) const;
    /// For one that is only looked at: goes on with a copy in memory, which `change` may write to first.
    void changeInMemory(void (*change)(const Database&));

    [[nodiscard]] bool isOnlyLookedAt() const { return refusal_.has_value(); }
    /// Whether it is only looked at, and a writer has since overwritten what it reads.
    [[nodiscard]] bool isOutdated() const;
    [[nodiscard]] const Path& file() const { return file_; }

private:
    friend class Statement;
    friend class Transaction;

    Database(Path file, const std::string& address, int flags);
    void copyInto(const Database& other) const;
    void check(int code) const;

    Path file_;
    std::optional<Unwritable> refusal_;
    std::string generation_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Rolls back unless committed. Inside another transaction it does nothing, and the outer one decides.
class Transaction {
public:
    enum class Mode { Read, Write };

    Transaction(const Database& database, Mode mode);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    const Database& database_;
    bool open_;
};

} // namespace paceline
