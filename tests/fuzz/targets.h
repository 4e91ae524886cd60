// The ways in which a stranger's bytes reach the engine. libFuzzer drives them (scripts/fuzz), and so does a quick
// test. For one thread.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/archive.h"
#include "core/kernel/dispatcher.h"

namespace sandtable {

struct FuzzTarget {
    std::string_view name;

    /// Whether the bytes were accepted. Any exception that it lets out is a fault.
    bool (*take)(std::string_view bytes);

    /// Inputs to start from, all of which are accepted.
    std::vector<std::string> (*seeds)();
};

FuzzTarget scenarioTarget();
FuzzTarget valuesTarget();
FuzzTarget tracksTarget();
FuzzTarget recordingTarget();
FuzzTarget nodesTarget();

inline std::vector<FuzzTarget> fuzzTargets() {
    return {scenarioTarget(), valuesTarget(), tracksTarget(), recordingTarget(), nodesTarget()};
}

/// So that no input reads the disk.
inline Archive::File archived(std::string_view bytes) {
    return {bytes.size(), {packed(bytes)}};
}

/// A run that is merely long is no fault.
inline Watch impatientWatch() {
    return {.onEvent = [left = std::make_shared<int>(300)](const EventDone& /*done*/) { return --*left > 0; }};
}

}  // namespace sandtable
