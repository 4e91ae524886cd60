#include "core/playback/recording/database.h"

#include <system_error>

#include <sqlite3.h>

namespace sandtable {
namespace {

[[noreturn]] void fail(sqlite3* database) {
    const int code = sqlite3_errcode(database);
    const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(database) : 0;
    if (code == SQLITE_FULL) {
        throw DatabaseError("the disk is full");
    }
    throw DatabaseError(cause != 0 ? std::generic_category().message(cause) : sqlite3_errmsg(database));
}

}  // namespace

Statement::Statement(sqlite3* database, std::string_view sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    statement_.reset(statement);
}

void Statement::check(int result) const {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        fail(database_);
    }
}

void Statement::reset() {
    sqlite3_reset(statement_.get());
}

void Statement::bind(int index, std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), index, value));
}

// NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
void Statement::bind(int index, std::string_view value) {
    check(sqlite3_bind_text64(statement_.get(), index, value.empty() ? "" : value.data(), value.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, Blob value) {
    check(sqlite3_bind_blob64(statement_.get(), index, value.bytes.data(), value.bytes.size(), SQLITE_TRANSIENT));
}
// NOLINTEND(performance-no-int-to-ptr)

bool Statement::next() {
    const int result = sqlite3_step(statement_.get());
    check(result);
    return result == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::whole(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return bytes ? std::string(bytes, sqlite3_column_bytes(statement_.get(), column)) : std::string();
}

Database::Database(const std::filesystem::path& file, bool create) : handle_(nullptr, sqlite3_close_v2) {
    constexpr int kWaitMilliseconds = 20'000;
    sqlite3* handle = nullptr;
    // Absolute, because SQLite gives some other names a meaning of its own.
    const int result = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &handle,
                                       SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    handle_.reset(handle);
    if (result != SQLITE_OK) {
        fail(handle);
    }
    sqlite3_busy_timeout(handle, kWaitMilliseconds);
    // A file from elsewhere gets no views or triggers, which could compute without end, and its schema may call only
    // harmless functions.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(handle, feature, 0, nullptr);
    }
}

void Database::execute(const std::string& sql) const {
    if (sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail(handle_.get());
    }
}

}  // namespace sandtable
