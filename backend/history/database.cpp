#include "history/database.h"

#include "core/error.h"

#include <sqlite3.h>

#include <thread>

namespace paceline {
namespace {

constexpr int longestWaitMs = 120'000;

/// Retries every few milliseconds. SQLite's own handler backs off to 100 ms, which starves some of many writers.
int waitWhileBusy(void* /*unused*/, int attempts) {
    constexpr int pauseMs = 3;
    std::this_thread::sleep_for(std::chrono::milliseconds(pauseMs));
    return attempts < longestWaitMs / pauseMs ? 1 : 0;
}

bool hasNoRoom(const Path& folder) {
    constexpr std::uintmax_t smallestUsefulSpace = 32768;
    std::error_code error;
    const auto space = std::filesystem::space(folder, error);
    return !error && space.available < smallestUsefulSpace;
}

} // namespace

Statement::Statement(const Database& database, std::string_view sql)
    : database_(&database), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    database.check(
        sqlite3_prepare_v2(database.connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::reset() {
    sqlite3_reset(statement_.get());
}

bool Statement::next() {
    const int code = sqlite3_step(statement_.get());
    database_->check(code);
    return code == SQLITE_ROW;
}

void Statement::run() {
    while (next()) {
    }
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::optional<double> Statement::optionalReal(int column) const {
    return isNull(column) ? std::nullopt : std::optional(real(column));
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::bindOne(int index, std::nullopt_t) {
    database_->check(sqlite3_bind_null(statement_.get(), index));
}

void Statement::bindOne(int index, std::int64_t value) {
    database_->check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bindOne(int index, double value) {
    database_->check(sqlite3_bind_double(statement_.get(), index, value));
}

void Statement::bindOne(int index, std::string_view text) {
    // A null pointer would bind NULL instead of the empty text.
    database_->check(sqlite3_bind_text64(statement_.get(), index, text.empty() ? "" : text.data(), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindOne(int index, std::span<const std::byte> blob) {
    database_->check(sqlite3_bind_blob64(statement_.get(), index, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

Database::Database(Path file) : file_(std::move(file)), connection_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(file_.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    connection_.reset(opened);
    check(code);
    sqlite3_busy_handler(opened, waitWhileBusy, nullptr);
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::useWriteAheadLog() const {
    // Changing the journal mode can report "busy" without asking the busy handler.
    int code = SQLITE_BUSY;
    for (int attempt = 0; code == SQLITE_BUSY && (attempt == 0 || waitWhileBusy(nullptr, attempt) != 0); ++attempt) {
        code = sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
    }
    check(code);
}

void Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    if (code == SQLITE_NOTADB) {
        throw InputError(Text::tr("“%1” is not a database. Move it away, or set PACELINE_HOME to another folder.")
                             .arg(file_.string()));
    }
    if (code == SQLITE_CORRUPT) {
        throw InputError(Text::tr("“%1” is damaged. Restore it from a backup, or set PACELINE_HOME to another folder.")
                             .arg(file_.string()));
    }
    if (code == SQLITE_FULL || ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && hasNoRoom(file_.parent_path()))) {
        throw Error(diskFull(file_));
    }
    throw Error(Text::tr("Cannot use “%1”: %2.").arg(file_.string()).arg(sqlite3_errmsg(connection_.get())));
}

Transaction::Transaction(const Database& database, Mode mode)
    : database_(database), open_(sqlite3_get_autocommit(database.connection_.get()) != 0) {
    if (open_) {
        // A reader that later turned writer could fail without waiting, so writers take the lock at once.
        database.execute(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    }
}

Transaction::~Transaction() {
    if (open_) {
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    if (open_) {
        database_.execute("COMMIT");
        open_ = false;
    }
}

} // namespace paceline
