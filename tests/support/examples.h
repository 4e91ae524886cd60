// The examples, for tests that go through all of them.
#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "core/scenario/load.h"

namespace sandtable {

inline std::vector<std::filesystem::path> exampleFiles() {
    std::vector<std::filesystem::path> files;
    for (const auto& file : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/scenarios")) {
        if (file.path().extension() == ".yaml") {
            files.push_back(file.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// They thin the crowd out, for a test that plays an example many times.
inline LoadOptions quickOptions(const std::filesystem::path& example) {
    if (example.stem() != "crowded-skies") {
        return {};
    }
    return {.step = std::chrono::milliseconds(500), .parameters = {{"drones", "100"}, {"radars", "200"}}};
}

}  // namespace sandtable
