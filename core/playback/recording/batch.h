// What goes into a recording in one transaction. It is filled on one thread, and then written on another.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/playback/history/storyline.h"
#include "core/scenario/run.h"

namespace sandtable {

struct Batch {
    /// Steps that follow each other in one stage.
    struct Stretch {
        Lineage lineage = 0;
        Time first;
        Time last;
        std::string checks;
        std::vector<LogLine> lines;
        std::vector<std::pair<Time, std::string>> posts;  ///< Nodes' messages, by the frame that they answer.
    };

    /// A copy is cheap, and leaves the work of sampling to the writer's thread.
    struct State {
        Lineage lineage = 0;
        Run run;
        bool passing = false;  ///< It only marks how far the stage has got, and gives way to a later one.
    };

    std::vector<Stretch> stretches;
    std::vector<State> states;
    std::optional<Outline> outline;

    /// The file takes its name now, if it has not yet.
    bool publish = false;

    /// Called with nothing once it is on the disk, and otherwise with why not.
    std::function<void(const std::string& failure)> done;
};

}  // namespace sandtable
