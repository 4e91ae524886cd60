// Says to every Sandtable on the system that a file is being recorded to. For one thread at a time.
#pragma once

#include <filesystem>

namespace sandtable {

/// It follows the file through a renaming, and ends with the object or the process.
class FileClaim {
public:
    explicit FileClaim(const std::filesystem::path& file);
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    ~FileClaim();

    /// Whether the claimed file is the one that has this name now.
    bool isOf(const std::filesystem::path& file) const;

    static bool isClaimed(const std::filesystem::path& file);

    /// By this process. Only SQLite may then open the file: closing any descriptor of it would drop the locks of a
    /// write that is under way, and another program would undo that write as one cut short. For any thread.
    static bool isOwn(const std::filesystem::path& file);

private:
    int descriptor_;
};

}  // namespace sandtable
