#include "core/playback/recording/database.h"

#include <fstream>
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

/// The journal of a transaction over several databases ends with the name of one more file, which SQLite deletes when
/// it undoes that transaction. No recording has such a journal, and a stranger's could name any file.
void refuseForeignJournal(const std::filesystem::path& journal) {
    constexpr std::string_view kAfterTheName = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
    std::string end(kAfterTheName.size(), '\0');
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(journal, ignored);
    if (std::filesystem::is_regular_file(status)) {
        std::ifstream(journal, std::ios::binary)
            .seekg(-std::ssize(end), std::ios::end)
            .read(end.data(), std::ssize(end));
    }
    if (end == kAfterTheName || std::filesystem::is_other(status)) {
        throw DatabaseError(journal.filename().string() + " beside it was not made by Sandtable; delete that file");
    }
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
    refuseForeignJournal(sqlite3_filename_journal(sqlite3_db_filename(handle, "main")));
    // A file from elsewhere gets no views, triggers or virtual tables, which could compute without end, and its schema
    // may call only harmless functions.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(handle, feature, 0, nullptr);
    }
    sqlite3_drop_modules(handle, nullptr);
    execute("PRAGMA cell_size_check = ON");
}

void Database::execute(const std::string& sql) const {
    if (sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail(handle_.get());
    }
}

}  // namespace sandtable
