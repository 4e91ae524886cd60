#include "core/playback/recording/file_claim.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sandtable {
namespace {

std::mutex ownClaimsMutex;
std::vector<const FileClaim*> ownClaims;

/// On one byte, far from those that SQLite locks.
struct flock claimLock() {
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0x7ffffff0, .l_len = 1};
}

}  // namespace

FileClaim::FileClaim(const std::filesystem::path& file) : descriptor_(open(file.c_str(), O_RDWR | O_CLOEXEC)) {
    // Where a file system has no locks, SQLite is the one to say so.
    struct flock lock = claimLock();
    fcntl(descriptor_, F_OFD_SETLK, &lock);
    const std::scoped_lock guard(ownClaimsMutex);
    ownClaims.push_back(this);
}

FileClaim::~FileClaim() {
    const std::scoped_lock guard(ownClaimsMutex);
    std::erase(ownClaims, this);
    close(descriptor_);
}

bool FileClaim::isOf(const std::filesystem::path& file) const {
    struct stat own{};
    struct stat named{};
    return fstat(descriptor_, &own) == 0 && stat(file.c_str(), &named) == 0 && own.st_dev == named.st_dev &&
           own.st_ino == named.st_ino;
}

bool FileClaim::isOwn(const std::filesystem::path& file) {
    const std::scoped_lock guard(ownClaimsMutex);
    return std::ranges::any_of(ownClaims, [&](const FileClaim* claim) { return claim->isOf(file); });
}

bool FileClaim::isClaimed(const std::filesystem::path& file) {
    if (isOwn(file)) {
        return true;
    }
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    struct flock lock = claimLock();
    const bool claimed = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return claimed;
}

}  // namespace sandtable
