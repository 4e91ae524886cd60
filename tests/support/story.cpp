#include "tests/support/story.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include "core/geo/wgs84.h"

namespace sandtable {

Story::Story(const std::string& text, const LoadOptions& load, const DispatchOptions& dispatch,
             const std::filesystem::path& file)
    : scenario_(loadScenarioText(text, file, load).scenario), run_(scenario_, true), dispatcher_(dispatch) {}

Story::~Story() {
    if (listener) {
        listener(scenario_, world().now());
    }
}

Story& Story::until(Time time) {
    while (!run_.ended() && (!world().settled() || world().time() < time)) {
        world().advance(dispatcher_);
        for (LogLine& line : world().takeLog()) {
            lines_.push_back(std::move(line));
        }
    }
    return *this;
}

Value Story::field(const std::string& entity, const std::string& name) {
    return world().field(world().find(entity), name).value().value;
}

Lines Story::log(LogKind kind) const {
    Lines found;
    for (const LogLine& line : lines_) {
        if (line.kind == kind) {
            const std::string& detail = line.text.empty() ? line.other : line.text;
            found.push_back(secondsText(line.time) + " " + line.name + (detail.empty() ? "" : " " + detail));
        }
    }
    return found;
}

Lines faultsOf(const std::string& text, const LoadOptions& options) {
    Lines found;
    try {
        loadScenarioText(text, "test.yaml", options);
    } catch (const BadInput& error) {
        for (const Fault& fault : error.faults()) {
            found.push_back(fmt::format("{}:{}: {}", fault.place.line, fault.place.column, fault.message));
        }
    }
    return found;
}

std::string failureOf(const std::string& text) {
    try {
        Story(text).until();
    } catch (const RunError& error) {
        return error.what();
    }
    return "";
}

double metresApart(const GeoPoint& a, const GeoPoint& b) {
    return courseBetween(a, b).distance;
}

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "sandtable-XXXXXX";
    if (!mkdtemp(pattern.data())) {
        throw std::runtime_error("cannot make " + pattern);
    }
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Scratch::write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path(name), std::ios::binary).rdbuf();
    return text.str();
}

}  // namespace sandtable
