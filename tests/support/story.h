// Plays a scenario's text for a test, and keeps files for one.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/kernel/dispatcher.h"
#include "core/scenario/load.h"
#include "core/scenario/run.h"

namespace sandtable {

using Lines = std::vector<std::string>;

class Story {
public:
    explicit Story(const std::string& text, const LoadOptions& load = {}, const DispatchOptions& dispatch = {},
                   const std::filesystem::path& file = "test.yaml");
    Story(const Story&) = delete;
    Story& operator=(const Story&) = delete;
    ~Story();

    /// Hears of each story as it ends: its scenario, and how far it got.
    static inline void (*listener)(const std::shared_ptr<const Scenario>& scenario, Time reached) = nullptr;

    /// To the first frame at or after the time, or to the end.
    Story& until(Time time = Time::never());

    World& world() { return run_.world(); }
    EntityState state(const std::string& name) { return world().state(world().find(name)); }
    Value field(const std::string& entity, const std::string& name);
    double number(const std::string& entity, const std::string& name) { return std::get<double>(field(entity, name)); }

    /// "TIME ENTITY TEXT-OR-OTHER" for each line of that kind so far.
    Lines log(LogKind kind) const;
    const std::vector<LogLine>& lines() const { return lines_; }

private:
    std::shared_ptr<const Scenario> scenario_;
    Run run_;
    Dispatcher dispatcher_;
    std::vector<LogLine> lines_;
};

/// "LINE:COLUMN: message" for each fault; none if the text loads.
Lines faultsOf(const std::string& text, const LoadOptions& options = {});

/// The text of the error that ends the run, or nothing.
std::string failureOf(const std::string& text);

double metresApart(const GeoPoint& a, const GeoPoint& b);

/// An empty folder that goes with the object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path path(const std::string& name) const { return folder_ / name; }
    std::filesystem::path write(const std::string& name, const std::string& text) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace sandtable
