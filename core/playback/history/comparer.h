// Sets another branch beside the one being played: it keeps that branch at the same time, and finds where the two
// first differ. It works a frame at a time. For the thread of its reel.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>

#include "core/playback/charter.h"
#include "core/playback/history/branches.h"
#include "core/playback/history/reel.h"

namespace sandtable {

/// It holds for the two journals as they are when it is made.
class Comparer {
public:
    Comparer(Reel& reel, Branches& branches, BranchId other);

    BranchId other() const { return found_.other; }
    void request(const ViewRequest& views);

    /// Whether the rival has yet to get to this time, and a step on its way there.
    bool behind(Time time) const;
    void follow(Time time);

    /// The same for the rest of the work.
    bool busy() const;
    void work();

    std::shared_ptr<const Frame> rival(Time time);

    /// The same pointer while unchanged.
    const std::shared_ptr<const Comparison>& comparison();

private:
    /// One branch, told from where they part.
    struct Side {
        BranchId branch = 0;
        std::unique_ptr<Cursor> cursor;
        std::deque<Comparison::Happening> untold;
        Time time;
        bool over = false;
    };

    Time limit() const;
    bool canGoOn(const Side& side) const { return !side.over && side.time < limit(); }
    bool searching() const;
    bool charting() const;
    void tell(Side& side);

    Reel& reel_;
    Branches& branches_;
    std::unique_ptr<Cursor> rival_;
    std::optional<Charter> charter_;  ///< For the rival's curves in detail.
    bool cued_ = false;
    Time last_ = Time::never();  ///< The rival's last frame, once it is known to end or fail.

    std::array<Side, 2> sides_;
    Comparison found_;
    std::shared_ptr<const Comparison> shared_;
};

}  // namespace sandtable
