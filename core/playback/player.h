// Plays a scenario on a worker thread: calls go in, frames come out. Its calls are for any one thread, return at
// once unless they say otherwise, and take effect in order, between logical frames.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/kernel/handle.h"
#include "core/playback/breakpoint.h"
#include "core/playback/frame.h"

namespace sandtable {

class Deck;
class LiveLog;
class NodeLink;
struct Scenario;
struct ViewRequest;

constexpr std::size_t kDefaultHistoryBudget = std::size_t{512} << 20;

class Player {
public:
    /// Called once, on a thread of the player's: with nothing if the thing was done, and otherwise with why not.
    using Reply = std::function<void(const std::string& refusal)>;

    struct Summary {
        Time time;
        std::uint64_t frames = 0;
        std::string fingerprint;
    };

    /// `onFrame` is called on the worker thread when a frame is ready, and not again until that is taken.
    explicit Player(std::function<void()> onFrame);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// Waits until a recording holds all that it is to.
    ~Player();

    /// Starts a history, paused at t = 0. Speed, threads, breakpoints and the view request carry over.
    void open(std::shared_ptr<const Scenario> scenario);

    /// The same, but no node takes part in this history.
    void openAlone(std::shared_ptr<const Scenario> scenario);

    /// Goes on with a history that was read from a recording, paused at t = 0.
    void open(std::shared_ptr<Deck> deck);

    /// Puts an edited scenario in the place of the open one, and computes it up to the present time. Commands,
    /// branches and bookmarks stay, and it plays on if it was playing. A recording ends. `renamed` leads from
    /// entities' old names to their new ones, which their commands take too.
    void revise(std::shared_ptr<const Scenario> scenario, std::map<std::string, std::string> renamed = {});

    // Moving in time

    /// Back to t = 0, keeping the history. It goes on playing if it was.
    void restart();

    /// After a failure this tries the failed events again; at the end it does nothing. During a seek it waits for that.
    void play();

    /// At the speed set, until t = 0.
    void playBackwards();

    /// Also ends a seek, where it has got to.
    void pause();

    /// Each pauses, and goes one logical frame.
    void step();
    void stepBack();

    /// Pauses, and runs one event. Movement that nothing comes of is passed over.
    void stepEvent();

    /// Goes, as fast as it can, to the first frame at or after a time, and pauses there. It replaces any seek before.
    void seek(Time time);

    /// The same, but ahead it stops at breakpoints.
    void runUntil(Time time);

    /// Stops just after the event has next run, or when it has left the queue.
    void runUntil(EventHandle event);

    /// They apply while playing forwards and in `runUntil`.
    void setBreakpoints(std::vector<Breakpoint> breakpoints);

    /// From kSlowestSpeed to kFastestSpeed, or kMaxSpeed.
    void setSpeed(double speed);

    // Changing the history

    /// Obeys it at the present frame, whatever its `time`, and writes it to the journal. In the past that starts a
    /// branch, which gets the name given or a numbered one.
    void command(Command command, std::string branchName = {}, Reply reply = {});

    /// Takes back the branch's last command. A branch that is left with none of its own goes with it.
    void undo();
    void redo();

    /// Takes back the command with this index in the branch's journal. Later ones stay.
    void withdraw(std::size_t index);

    /// At the same time, or at that branch's end. Going to the compared branch turns the comparison round.
    void switchTo(BranchId branch);
    void renameBranch(BranchId branch, std::string name);

    /// Any but the main one. Its children stay whole.
    void removeBranch(BranchId branch);

    /// Replaces one at the same time.
    void addBookmark(Bookmark bookmark);
    void removeBookmark(Time time);

    // Questions. Their answers come with the frames.

    /// 0 ends the comparison.
    void compareWith(BranchId branch);

    /// By the id of a log line up to the present frame; 0 drops the explanation.
    void explain(std::uint64_t line);
    void explain(EventHandle event);

    // The rest

    /// Writes the whole history to a recording, and goes on writing as it grows. The reply comes when all so far is
    /// in. For the file that is being written already, that is all it does.
    void record(std::filesystem::path file, Reply reply = {});

    /// The run of the next scenario that is opened goes to this log.
    void logNext(std::shared_ptr<LiveLog> log);

    /// Nodes take part, from the next new frame on and in every history that is opened, until it is called with null.
    void setNodes(std::shared_ptr<NodeLink> nodes);

    /// 0 is one for each core. No result depends on it.
    void setThreads(int threads);

    /// How many bytes the history may keep in memory.
    void setBudget(std::size_t bytes);

    /// While paused, a frame that answers it follows at once.
    void request(const ViewRequest& views);

    /// The newest frame, or null if there is nothing new.
    std::shared_ptr<const Frame> take();

    /// Waits for the calls so far, and says where the run stands.
    Summary summary();

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace sandtable
