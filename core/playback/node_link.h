// What a run needs of a centre, to which nodes in other processes connect (core/cluster/nodes has the one on gRPC).
// No call waits. All are for the run's thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

#include "core/playback/frame.h"

namespace sandtable {

class Playhead;
class Traffic;
struct Scenario;

class NodeLink {
public:
    struct Control {
        enum class Verb : std::uint8_t { Play, Pause, Step, Seek };

        Verb verb = Verb::Play;
        Time time;
    };

    /// What clients may look at and move.
    class Stage {
    public:
        virtual ~Stage() = default;

        /// What is shown; null if there is no world.
        virtual const Playhead* playhead() const = 0;
        virtual Status::Mode mode() const = 0;
        virtual void control(const Control& control) = 0;
    };

    virtual ~NodeLink() = default;

    /// `ring` is called on any thread whenever there is something to attend to, until it is replaced.
    virtual void setBell(std::function<void()> ring) = 0;

    /// Another history, or another scenario under it, has begun.
    virtual void begin(std::shared_ptr<const Scenario> scenario) = 0;

    /// Deals with all that has come in. It is also due when the stage has changed its mode or has arrived somewhere.
    virtual void attend(Stage& stage) = 0;

    /// For a frame whose post is not settled. Sends it to the nodes that have not had it, and once all have answered
    /// settles their messages in the journal. Until then it answers false, and is to be asked again after `attend`,
    /// or at the `deadline`.
    virtual bool exchange(const Playhead& playhead, const LogBook& log, Traffic& traffic) = 0;
    virtual std::chrono::steady_clock::time_point deadline() const = 0;
};

}  // namespace sandtable
