// Keeps a recording abreast of a live history. What was played before it began, it computes again on the side.
// For the thread of its reel.
#pragma once

#include "core/playback/history/branches.h"
#include "core/playback/history/live_reel.h"
#include "core/playback/recording/recorder.h"

namespace sandtable {

class Saver {
public:
    static constexpr const char* kNoFrame = "the run has no frame to record";

    using Reply = std::function<void(const std::string& failure)>;

    /// The reply comes when the file holds the history so far. Throws BadInput.
    Saver(LiveReel& reel, Branches& branches, const std::filesystem::path& file, Reply reply,
          std::function<void()> onNews);

    void witness(const Playhead& playhead) { recorder_.witness(playhead); }

    /// Whether it lacks any of the history; whether that includes the way to this time; and a frame of that work.
    bool busy() const;
    bool urgent(Time time) const;
    void work();

    /// Commits what is new if it is time to, or if the playhead is `resting`. That may be null.
    void save(const Playhead* playhead, bool resting);

    /// Does all that is left, and waits until it is written.
    void finish(const Playhead* playhead);

    RecordingStatus status() const;
    std::optional<Outline> saved() const { return recorder_.writer().saved(); }

private:
    /// The current one first.
    const Branch* lacking() const;

    /// The very first frame fails.
    bool failsAtOnce() const;

    LiveReel& reel_;
    Branches& branches_;
    std::string file_;
    Reply reply_;  ///< Until the file is published.
    Recorder recorder_;
    Outline committed_;

    std::optional<LiveCursor> cursor_;
    Branch target_;
    std::vector<Journal> deadEnds_;  ///< Their runs fail before the recorder has all that it asks for.
};

}  // namespace sandtable
