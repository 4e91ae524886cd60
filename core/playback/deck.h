// One history and a place in it: all that the player does, without the thread and the clock. Nothing here computes
// for long. A call sets it on its way, and `proceed` and `work` do that a frame at a time. For one thread at a time.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/playback/debugger.h"
#include "core/playback/history/branches.h"
#include "core/playback/view_request.h"

namespace sandtable {

class Charter;
class Comparer;
class Cursor;
class Explainer;
class Keyframes;
class LiveCursor;
class LiveLog;
class LiveReel;
class NodeLink;
class Playhead;
class Reel;
class Saver;
struct Scenario;

/// The calls that Player has too mean the same here.
class Deck {
public:
    using Mode = Status::Mode;
    using Reply = std::function<void(const std::string& refusal)>;

    /// Both are on their way to t = 0.
    explicit Deck(std::shared_ptr<const Scenario> scenario);
    Deck(std::unique_ptr<Reel> reel, Outline outline);
    Deck(const Deck&) = delete;
    Deck& operator=(const Deck&) = delete;
    ~Deck();

    // Moving in time (deck.cpp)

    const Setting& setting() const;
    Mode mode() const { return status_.mode; }

    /// Of the last whole frame.
    Time time() const;

    /// Where it is, or is going; and whether it plays from there.
    Time destination() const;
    bool playsOn() const { return (trip_ ? trip_->then : mode()) == Mode::Playing; }

    void restart();
    void play();
    void playBackwards();
    void pause();
    void step();
    void stepBack();
    void stepEvent() { hunt(std::nullopt); }
    void seek(Time time);
    void runUntil(Time time);
    void runUntil(EventHandle event) { hunt(event); }
    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);

    /// While playing backwards: the next frame to show.
    void reverseTo(Time time);

    /// It is on its way somewhere, and should be told to proceed without waiting.
    bool inTransit() const { return trip_.has_value(); }

    /// Rises whenever it sets out.
    std::uint64_t trips() const { return trips_; }

    /// In transit or while playing: one frame more.
    void proceed();

    /// Nodes answer each frame that is new to the history. The link may be null, and must otherwise outlast its use.
    void setNodes(NodeLink* nodes);

    /// No link is taken from now on, so that the run is the scenario's alone.
    void keepNodesOut() { closedToNodes_ = true; }

    /// The last `proceed` did nothing, because a node has yet to answer.
    bool waiting() const { return waiting_; }

    // Changing the history (deck_edits.cpp)

    /// Returns why not, or nothing.
    std::string command(Command command, const std::string& branchName = {});
    void undo();
    void redo();
    void withdraw(std::size_t index);
    void switchTo(BranchId branch);
    void renameBranch(BranchId branch, const std::string& name) { branches_.rename(branch, name); }
    void removeBranch(BranchId branch);
    void addBookmark(Bookmark bookmark) { branches_.addBookmark(std::move(bookmark)); }
    void removeBookmark(Time time) { branches_.removeBookmark(time); }
    const Outline& outline() const { return branches_.outline(); }

    /// The same commands, branches and bookmarks on another scenario, on its way to t = 0.
    std::shared_ptr<Deck> revised(std::shared_ptr<const Scenario> scenario,
                                  const std::map<std::string, std::string>& renamed) const;

    // What is done on the side, and what is shown (deck_views.cpp)

    void compareWith(BranchId branch);
    void explain(std::uint64_t line);
    void explain(EventHandle event);
    void request(const ViewRequest& views);
    void setThreads(int threads);
    void setBudget(std::size_t bytes);

    /// Before the first frame is computed.
    void setLog(std::shared_ptr<LiveLog> log);

    /// The reply, and `onNews` whenever the recording's status has changed, may come on another thread.
    void record(const std::filesystem::path& file, const Reply& reply, std::function<void()> onNews = {});

    /// Hands the recording what is new, if it is time for that or if nothing more will come for a while.
    void save(bool resting);

    /// Whether there is work on the side, and a small part of it. That returns true if it has completed something.
    bool busy() const;
    bool work();

    /// The recording lacks frames before the present, and so comes before playing on.
    bool urgent() const;

    /// Proceeds and works until it has arrived and all is done.
    void settle();

    bool owesMore() const;
    std::shared_ptr<Frame> frame(bool complete = true);

    /// Both are null for a recording that is shown from its samples; the first also if no world could be built.
    const Playhead* playhead() const;
    const Keyframes* keyframes() const;

private:
    struct Trip {
        Time target;
        Mode then = Mode::Paused;
        bool throughout = false;  ///< Each frame on the way is computed, and breakpoints apply.
        bool cued = false;
        std::optional<Hunt> hunt;
    };

    void depart(Time target, Mode then);
    void hunt(std::optional<EventHandle> event);
    void arm();
    bool hasPost();
    void advance();
    void land(Mode mode, std::string message = {});
    void fail(const std::exception& error);
    void changeStoryline(Time time, Mode then);
    void followEdit();
    void followRival();
    bool charting() const;

    std::unique_ptr<Reel> reel_;
    std::unique_ptr<Cursor> cursor_;
    LiveReel* liveReel_;
    LiveCursor* liveCursor_;
    Branches branches_;
    Outline saved_;  ///< As a recording has it.

    Status status_;
    std::optional<Trip> trip_;
    std::uint64_t trips_ = 0;
    std::uint64_t run_ = 0;
    std::size_t eventsShown_ = 0;  ///< Of a frame that is being stepped through.
    Breakpoints breakpoints_;
    NodeLink* nodes_ = nullptr;
    bool closedToNodes_ = false;
    bool warnedOfNodes_ = false;  ///< It has paused once where their journal ends.
    bool waiting_ = false;
    bool heardUnsaved_ = false;  ///< Nodes have been asked in this history, and not only in a recording of it.

    ViewRequest views_;
    std::shared_ptr<const std::vector<NoteMark>> notes_;
    std::uint64_t notesVersion_ = 0;
    Time notesEnd_;
    std::unique_ptr<Charter> charter_;  ///< Null for samples, whose cursor has all their curves.
    std::unique_ptr<Explainer> explainer_;
    std::unique_ptr<Comparer> comparer_;
    std::unique_ptr<Saver> saver_;
};

}  // namespace sandtable
