// Goes from note to note, also to one that the run has yet to compute. For the window's thread.
#pragma once

#include <QObject>
#include <optional>

#include "core/kernel/time.h"

namespace sandtable {

class Session;

class NoteWalk : public QObject {
public:
    NoteWalk(Session& session, QObject* parent);

    /// Beyond the last note lies the end of the run, and before the first its start. Both pause.
    void next();
    void previous();

private:
    /// The run is being computed with a breakpoint on notes, in place of the user's own.
    struct Search {
        Time from;
        Time until;
        bool underWay = false;  ///< A frame has shown it. Those before may be older than the search.
    };

    Time position() const;
    void watchSearch();
    void endSearch();

    Session& session_;
    std::optional<Search> search_;
};

}  // namespace sandtable
