// Where a batch's table goes. Until it is whole, each finished run is kept in a file beside it, from which the same
// batch can go on. For one thread at a time.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "core/experiment/results.h"

namespace sandtable {

class TableFile {
public:
    /// Adds to the results what an earlier start of the same batch finished. Throws BadInput if the table cannot be
    /// written, or if that batch is still going.
    TableFile(std::filesystem::path table, Results& results);
    TableFile(const TableFile&) = delete;
    TableFile& operator=(const TableFile&) = delete;
    ~TableFile();

    /// It has the experiment's digest in its name. Empty if the table goes to a pipe or a device.
    const std::filesystem::path& unfinished() const { return unfinished_; }

    /// Such files of other batches for the same table. They are neither read nor changed.
    std::vector<std::filesystem::path> strangers() const;

    /// Once this returns, they outlast a kill. Throws std::system_error.
    void keep(const std::vector<Trial>& trials);

    /// Writes the table. A different file of its name is kept under another, which is returned. Throws
    /// std::system_error or BadInput.
    std::filesystem::path finish();

private:
    void resume();
    void append(std::string_view bytes);
    bool tableIsThere() const;

    std::filesystem::path table_;
    std::filesystem::path unfinished_;
    Results& results_;
    int descriptor_ = -1;
    bool needed_ = false;   ///< The unfinished file holds runs that no table does.
    bool surplus_ = false;  ///< It holds runs of more seeds than are asked for now.
    std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

}  // namespace sandtable
