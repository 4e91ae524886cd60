#include "core/experiment/table_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/formats/output_file.h"

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUnfinishedEnding = ".unfinished";
constexpr std::size_t kDigestDigits = 16;

/// What a power cut may cost. A kill costs nothing.
constexpr std::chrono::seconds kSyncPeriod(5);

BadInput unwritable(const fs::path& file, int error) {
    return {{file.string()}, "cannot be written: " + std::generic_category().message(error)};
}

void syncFile(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    fsync(descriptor);
    close(descriptor);
}

}  // namespace

TableFile::TableFile(fs::path table, Results& results) : table_(std::move(table)), results_(results) {
    std::error_code ignored;
    if (table_.filename().empty() || fs::is_directory(table_, ignored)) {
        throw BadInput({table_.empty() ? "-o" : table_.string()}, "the table needs the name of a file");
    }
    results.experiment().refuseToReplace(table_);
    if (fs::exists(table_, ignored) && access(table_.c_str(), W_OK) != 0) {
        throw unwritable(table_, errno);
    }
    if (fs::is_other(table_, ignored) || table_ == "/dev/stdout") {
        return;
    }
    unfinished_ =
        fmt::format("{}.{:0{}x}{}", table_.string(), results.experiment().digest(), kDigestDigits, kUnfinishedEnding);
    descriptor_ = open(unfinished_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        throw unwritable(table_, errno);
    }
    try {
        resume();
    } catch (...) {
        close(descriptor_);
        throw;
    }
}

TableFile::~TableFile() {
    if (descriptor_ >= 0) {
        needed_ ? fdatasync(descriptor_) : unlink(unfinished_.c_str());
        close(descriptor_);
    }
}

void TableFile::resume() {
    // A batch that has just been killed may take a moment to let go. A file system without locks gives another error.
    for (int tries = 0; flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries) {
        if (tries == 40) {
            throw BadInput({table_.string()}, "the same batch is writing this table already");
        }
        usleep(50'000);
    }
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    for (ssize_t size = 0; (size = read(descriptor_, piece.data(), piece.size())) != 0;) {
        if (size < 0) {
            throw BadInput({unfinished_.string()}, "cannot be read: " + std::generic_category().message(errno));
        }
        bytes.append(piece.data(), size);
    }
    const std::string heading = fmt::format("Sandtable batch 1 {:x}\n", results_.experiment().digest());
    std::string_view rest = bytes;
    if (rest.starts_with(heading)) {
        rest.remove_prefix(heading.size());
        while (std::optional<Trial> trial = takeTrial(rest)) {
            needed_ = true;
            surplus_ = surplus_ || trial->ticket >= results_.experiment().size();
            results_.add(std::move(*trial));
        }
    }
    // What follows the last whole run was cut short, and is computed again.
    if (ftruncate(descriptor_, static_cast<off_t>(bytes.size() - rest.size())) != 0) {
        throw unwritable(unfinished_, errno);
    }
    if (rest.size() == bytes.size()) {
        append(heading);
    }
}

std::vector<fs::path> TableFile::strangers() const {
    std::vector<fs::path> found;
    const std::string own = unfinished_.filename().string();
    std::error_code error;
    for (fs::directory_iterator entry(table_.has_parent_path() ? table_.parent_path() : ".", error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name != own && name.size() == own.size() && name.starts_with(table_.filename().string() + ".") &&
            name.ends_with(kUnfinishedEnding)) {
            found.push_back(table_.parent_path() / name);
        }
    }
    std::ranges::sort(found);
    return found;
}

void TableFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), unfinished_.string() + ": cannot be written");
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

void TableFile::keep(const std::vector<Trial>& trials) {
    if (descriptor_ < 0 || trials.empty()) {
        return;
    }
    std::string bytes;
    for (const Trial& trial : trials) {
        appendTrial(bytes, trial);
    }
    needed_ = true;
    append(bytes);
    if (const auto now = std::chrono::steady_clock::now(); now - synced_ >= kSyncPeriod) {
        fdatasync(descriptor_);
        synced_ = now;
    }
}

bool TableFile::tableIsThere() const {
    std::ifstream file(table_, std::ios::binary);
    bool same = true;
    std::string theirs;
    results_.writeTable([&](std::string_view line) {
        theirs.resize(line.size());
        same = same && file.read(theirs.data(), std::ssize(theirs)) && theirs == line;
    });
    return same && file.peek() == std::ifstream::traits_type::eof();
}

fs::path TableFile::finish() {
    fs::path aside;
    std::error_code ignored;
    if (descriptor_ >= 0 && fs::is_regular_file(table_, ignored) && !fs::is_empty(table_, ignored) && !tableIsThere()) {
        for (int number = 1; aside.empty() || fs::exists(fs::symlink_status(aside, ignored)); ++number) {
            aside = table_.parent_path() /
                    fmt::format("{}.old-{}{}", table_.stem().string(), number, table_.extension().string());
        }
        fs::copy_file(table_, aside);
    }
    OutputFile file(table_);
    results_.writeTable([&](std::string_view line) { file.write(line); });
    file.commit();
    if (descriptor_ >= 0) {
        syncFile(table_);
    }
    needed_ = surplus_;
    return aside;
}

}  // namespace sandtable
