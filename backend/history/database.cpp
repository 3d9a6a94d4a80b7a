#include "history/database.h"

#include "base/safe_text.h"

#include <libdeflate.h>
#include <sqlite3.h>

#include <fstream>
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

std::string_view bytesOf(sqlite3_value* value) {
    const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
    return {data, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

void sqlCrc32(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    const std::string_view bytes = bytesOf(arguments[0]);
    sqlite3_result_int64(context, libdeflate_crc32(0, bytes.data(), bytes.size()));
}

void sqlTypedText(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    const std::string text = typedText(bytesOf(arguments[0]));
    sqlite3_result_text64(context, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

/// Changes when a page is overwritten, in the file or in its log, but not when the log only grows: each time that
/// SQLite starts the log anew, it gives it another header.
std::string generationOf(const Path& file) {
    std::string header(32, '\0');
    std::ifstream(file.string() + "-wal", std::ios::binary).read(header.data(), std::ssize(header));
    std::error_code ignored;
    return header + std::to_string(std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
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

Database::Database(Path file, const std::string& address, int flags)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(address.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    check(code);
    sqlite3_busy_handler(opened, waitWhileBusy, nullptr);
    for (const auto& [name, function] : {std::pair("crc32", sqlCrc32), {"typed_text", sqlTypedText}}) {
        check(sqlite3_create_function(opened, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, function, nullptr,
                                      nullptr));
    }
}

Database::Database(const Path& file) : Database(file, file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) {}

Database Database::toLookAt(Path file, const Unwritable& refusal) {
    std::string generation = generationOf(file);
    // SQLite would delete the log of an empty file. An immutable one it reads without its log.
    const bool readsLog = std::filesystem::file_size(file) > 0 && std::filesystem::exists(file.string() + "-wal");
    const std::string address = fileUrl(file.string()) + (readsLog ? "?vfs=unix-none" : "?immutable=1");
    Database database(std::move(file), address, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    database.refusal_ = refusal;
    database.generation_ = std::move(generation);
    sqlite3_db_config(database.connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // In this mode the log's index is kept in memory, not in a shared file.
    database.execute("PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

bool Database::isOutdated() const {
    return isOnlyLookedAt() && generationOf(file_) != generation_;
}

void Database::copyInto(const Database& other) const {
    sqlite3_backup* backup = sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main");
    other.check(backup == nullptr ? sqlite3_errcode(other.connection_.get()) : SQLITE_OK);
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    (code == SQLITE_CORRUPT ? *this : other).check(code);
}

void Database::copyTo(const Path& file) const {
    copyInto(Database(file));
}

void Database::changeInMemory(void (*change)(const Database&)) {
    Database copy(file_, ":memory:", SQLITE_OPEN_READWRITE);
    copyInto(copy);
    change(copy);
    copy.execute("PRAGMA query_only = ON");
    connection_ = std::move(copy.connection_);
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

bool Database::emptyWriteAheadLog() const {
    // Writers wait meanwhile, so this must not.
    constexpr int patienceMs = 1000;
    sqlite3_busy_timeout(connection_.get(), patienceMs);
    const int code = sqlite3_wal_checkpoint_v2(connection_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_handler(connection_.get(), waitWhileBusy, nullptr);
    return code == SQLITE_OK;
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
    if (code == SQLITE_READONLY && isOnlyLookedAt()) {
        throw Unwritable(*refusal_);
    }
    const bool isOfDisk = code == SQLITE_IOERR || code == SQLITE_CANTOPEN || code == SQLITE_READONLY;
    const bool isOverQuota = isOfDisk && sqlite3_system_errno(connection_.get()) == EDQUOT;
    if (code == SQLITE_FULL || isOverQuota || (isOfDisk && code != SQLITE_READONLY && hasNoRoom(file_.parent_path()))) {
        throw Unwritable(diskFull(file_), true);
    }
    if (code == SQLITE_READONLY) {
        throw Unwritable(Text::tr("“%1” may only be read, so nothing in the history can change.").arg(file_.string()),
                         false);
    }
    const Text failure = Text::tr("Cannot use “%1”: %2.").arg(file_.string()).arg(sqlite3_errmsg(connection_.get()));
    if (isOfDisk) {
        throw Unwritable(failure, false);
    }
    throw Error(failure);
}

Transaction::Transaction(const Database& database, Mode mode)
    : database_(database), open_(sqlite3_get_autocommit(database.connection_.get()) != 0) {
    if (mode == Mode::Write && database.isOnlyLookedAt()) {
        throw Unwritable(*database.refusal_);
    }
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
