// Writes every line of a run to a file while the player computes it. For any thread.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "core/formats/output_file.h"
#include "core/formats/run_files.h"
#include "core/playback/history/storyline.h"

namespace sandtable {

class Playhead;

/// It takes only a step that goes on from the last one that it took. So what is computed again after a seek is not
/// repeated, and it stays with the run that it began with when the player turns to another branch.
class LiveLog {
public:
    /// Where a step sets out from.
    using Mark = std::pair<Lineage, Time>;
    static Mark markOf(const Playhead& playhead);

    /// Throws BadInput if the file cannot be made.
    explicit LiveLog(std::filesystem::path path) : file_(std::move(path)), writer_(file_) {}

    void witness(const Mark& from, const Playhead& playhead);

    /// These lines end the file, unless a command gets the run past that frame.
    void witnessFailure(const Mark& from, const Playhead& playhead);

    /// Gives the file its name, and takes no more. Returns why it could not all be written, or nothing.
    std::string finish();

private:
    bool follows(const Mark& from) const { return !closed_ && (reached_ ? from == *reached_ : from.second < Time()); }

    std::mutex mutex_;
    OutputFile file_;
    LogWriter writer_;
    std::optional<Mark> reached_;
    std::vector<LogLine> lastWords_;
    bool closed_ = false;
    std::string failure_;
};

}  // namespace sandtable
