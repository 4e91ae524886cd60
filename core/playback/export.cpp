#include "core/playback/export.h"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include "core/formats/exports/exported_run.h"
#include "core/formats/run_files.h"
#include "core/formats/scan.h"
#include "core/kernel/dispatcher.h"
#include "core/playback/headless.h"
#include "core/playback/history/playhead.h"
#include "core/playback/observer.h"
#include "core/playback/recording/recording.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Content = ExportOptions::Content;

/// For a scenario without a calendar: 2000-01-01T00:00:00Z. Many tools take 1970 for no time at all.
constexpr Time kDefaultStart = 946'684'800s;

/// Takes in a run as it goes by.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void lines(const std::vector<LogLine>& /*lines*/) {}

    /// Each frame, where the run is computed. An entity's first and last may lie between samples.
    virtual void frame(const World& /*world*/, const std::vector<LogLine>& /*lines*/) {}

    /// The world is there too, where the run is computed.
    virtual void sample(Time /*time*/, const Sample& /*sample*/, const World* /*world*/) {}
    virtual void finish(Time /*end*/) {}
};

class LogSink final : public Sink {
public:
    explicit LogSink(OutputFile& file) : log_(file) {}
    void lines(const std::vector<LogLine>& lines) override { log_.write(lines); }

private:
    LogWriter log_;
};

class StatesSink final : public Sink {
public:
    StatesSink(OutputFile& file, std::vector<std::string> attributes) : file_(file), table_(std::move(attributes)) {
        file_.write(table_.header());
    }

    void sample(Time time, const Sample& sample, const World* /*world*/) override {
        for (const auto& [who, state, attributes] : std::span(sample.entities).subspan(1)) {
            file_.write(table_.row(secondsText(time), who, state, attributes));
        }
    }

private:
    OutputFile& file_;
    StatesTable table_;
};

class ChartSink final : public Sink {
public:
    ChartSink(OutputFile& file, std::vector<Probe> probes, std::string scenario)
        : file_(file), probes_(std::move(probes)), found_(probes_.size()), scenario_(std::move(scenario)) {}

    void sample(Time time, const Sample& sample, const World* world) override {
        if (time == Time()) {
            std::string header = "time,queue depth";
            std::ranges::for_each(sample.summary.measures,
                                  [&](const auto& measure) { header += "," + csvText(measure.name); });
            std::ranges::for_each(
                probes_, [&](const Probe& probe) { header += "," + csvText(probe.entity + "." + probe.name); });
            file_.write(header + "\n");
        }
        std::string row = fmt::format("{},{}", secondsText(time), sample.summary.pending);
        std::ranges::for_each(sample.summary.measures,
                              [&](const auto& measure) { row += "," + cellOf(measure.value); });
        for (std::size_t index = 0; index < probes_.size(); ++index) {
            const std::optional<Value> value = valueOf(probes_[index], sample, world);
            found_[index] += value ? 1 : 0;
            row += "," + cellOf(value);
        }
        file_.write(row + "\n");
    }

    void finish(Time /*end*/) override {
        if (const auto missing = std::ranges::find(found_, 0); missing != found_.end()) {
            const Probe& probe = probes_[missing - found_.begin()];
            throw BadInput({scenario_},
                           fmt::format("no sample has an entity '{}' with a field '{}'", probe.entity, probe.name));
        }
    }

private:
    static std::string cellOf(const std::optional<Value>& value) { return value ? csvCell(*value) : ""; }

    static std::optional<Value> valueOf(const Probe& probe, const Sample& sample, const World* world) {
        const auto entity =
            std::ranges::find(sample.entities, probe.entity, [](const auto& each) -> auto& { return each.who.name; });
        if (entity == sample.entities.end()) {
            return std::nullopt;
        }
        if (world) {
            const std::optional<Field> field = world->field(entity->who.id, probe.name);
            return field ? std::optional(field->value) : std::nullopt;
        }
        const std::vector<Field> fields = fieldsOf(*entity);
        const auto field = std::ranges::find(fields, probe.name, &Field::name);
        return field != fields.end() ? std::optional(field->value) : std::nullopt;
    }

    OutputFile& file_;
    std::vector<Probe> probes_;
    std::vector<std::size_t> found_;  ///< In how many samples.
    std::string scenario_;
};

/// Most formats have one entity after another, so the whole run is gathered first.
class TrackSink final : public Sink {
public:
    using Write = void (*)(OutputFile&, const ExportedRun&);

    TrackSink(OutputFile& file, Write write, const Setting& setting)
        : file_(file), write_(write), step_(setting.step), run_{setting.name, setting.start.value_or(kDefaultStart)} {
        for (const Setting::Zone& zone : setting.zones) {
            run_.zones.push_back({zone.name, Shape::Kind::Area, zone.parts});
        }
    }

    void frame(const World& world, const std::vector<LogLine>& lines) override {
        for (const LogLine& line : lines) {
            if (line.kind == LogKind::Spawned && world.alive(line.entity)) {
                add(world.identity(line.entity), world.time(), world.state(line.entity));
            } else if (line.kind == LogKind::Removed && world.known(line.entity)) {
                // It keeps the state of the last frame that it saw.
                add(world.identity(line.entity), line.time - line.time % step_, world.state(line.entity)).removed =
                    line.time;
                living_.erase(line.entity);
            }
        }
    }

    void sample(Time time, const Sample& sample, const World* /*world*/) override {
        for (const Sample::Entity& entity : std::span(sample.entities).subspan(1)) {
            add(entity.who, time, entity.state);
        }
        std::erase_if(living_, [&](const auto& each) {
            ExportedRun::Life& life = run_.lives[each.second];
            life.removed = life.fixes.back().time < time ? std::optional(time) : std::nullopt;
            return life.removed.has_value();
        });
    }

    void finish(Time end) override {
        run_.end = end;
        write_(file_, run_);
    }

private:
    ExportedRun::Life& add(const Identity& who, Time time, const EntityState& state) {
        constexpr std::size_t kMostFixes = 30'000'000;
        if (++fixes_ > kMostFixes) {
            throw RunError(fmt::format(
                "the export passes the limit of {} positions; choose a longer time between samples (--every)",
                kMostFixes));
        }
        const auto [entry, isNew] = living_.try_emplace(who.id, run_.lives.size());
        ExportedRun::Life& life = isNew ? run_.lives.emplace_back(ExportedRun::Life{who}) : run_.lives[entry->second];
        if (isNew || life.fixes.back().time < time) {
            life.fixes.push_back({time, state});
        }
        return life;
    }

    OutputFile& file_;
    Write write_;
    Time step_;
    ExportedRun run_;
    std::map<EntityId, std::size_t> living_;
    std::size_t fixes_ = 0;
};

/// Both return where it ended.
Time playComputed(const Take& take, const ExportOptions& options, Time end, Time every, Sink& sink) {
    const Storyline storyline(take.branch.journal);
    Dispatcher dispatcher({.threads = options.threads});
    Pacer::Instant nextProgress;
    const std::shared_ptr<Traffic> traffic = trafficOf(take);
    for (Playhead playhead(take.scenario);;) {
        playhead.step(storyline, dispatcher, {}, traffic.get());
        sink.lines(playhead.fresh());
        sink.frame(playhead.world(), playhead.fresh());
        if (playhead.owes(storyline)) {
            continue;
        }
        const Time time = playhead.time();
        const bool over = playhead.run().ended() || time >= end;
        if (options.content != Content::Log && (over || time % every == Time())) {
            sink.sample(time, sampleOf(playhead.run(), false), &playhead.world());
        }
        if (over) {
            return time;
        }
        if (const Pacer::Instant now = Pacer::Clock::now(); options.progress && now >= nextProgress) {
            nextProgress = now + 50ms;
            options.progress(time.seconds() / end.seconds());
        }
    }
}

Time playSampled(const Recording& recording, const Take& take, const ExportOptions& options, Time end, Sink& sink) {
    const Storyline storyline(take.branch.journal);
    const std::vector<Recording::SampleKey> keys = recording.samples(storyline, end);
    Time logged = Time() - recording.setting().step;
    for (const Recording::SampleKey& key : keys) {
        const bool last = &key == &keys.back();
        if (options.content == Content::Log) {
            const Time until = last ? end : key.time;
            sink.lines(recording.lines(storyline, std::exchange(logged, until), until));
        } else if (last || !options.every || key.time % *options.every == Time()) {
            sink.sample(key.time, recording.sample(key), nullptr);
        }
        if (options.progress && !last) {
            options.progress(key.time.seconds() / end.seconds());
        }
    }
    return keys.back().time;
}

/// The index among kExportFormats. Throws BadInput unless the ending suits the content.
std::size_t formatFor(const ExportOptions& options) {
    const std::string ending = scan::lowered(options.file.extension().string());
    const auto index = static_cast<std::size_t>(std::ranges::find(kExportFormats, ending, &ExportFormat::ending) -
                                                kExportFormats.begin());
    std::string endings = options.content == Content::Log ? ".csv .jsonl" : ".csv";
    for (std::size_t each = 0; options.content == Content::Entities && each + 1 < kExportFormats.size(); ++each) {
        endings.append(" ").append(kExportFormats[each].ending);
    }
    if (!scan::isAmong(ending, endings)) {
        throw BadInput({options.file.string()}, "the name of this export ends in one of " + endings);
    }
    return index;
}

/// Also of the types, which a command may spawn.
std::vector<std::string> attributesOf(const Take& take) {
    std::vector<std::string> names = take.scenario->attributeNames;
    for (const auto& [name, type] : take.scenario->types) {
        for (const auto& attribute : type.attributes) {
            if (!take.branch.journal.empty() && std::ranges::count(names, attribute.first) == 0) {
                names.push_back(attribute.first);
            }
        }
    }
    return names;
}

}  // namespace

Time defaultInterval(Time step, Time end) {
    constexpr std::array<Time, 12> kRound{1s, 2s, 5s, 10s, 30s, 1min, 2min, 5min, 10min, 30min, 1h, 6h};
    const Time least = Time::fromTicks(end.ticks() / 3600);
    const auto* round = std::ranges::lower_bound(kRound, least);
    return roundUp(round != kRound.end() ? *round : roundUp(least, 24h), step);
}

void exportTake(const Take& take, const ExportOptions& options) {
    const std::size_t format = formatFor(options);
    const std::optional<Recording> recording = take.scenario ? std::nullopt : std::optional<Recording>(take.recording);
    const Setting setting = recording ? recording->setting() : *settingOf(*take.scenario);
    const std::optional<Time> natural = take.recording.empty() ? setting.end : take.branch.reached;
    if (!options.until && !natural) {
        throw BadInput({setting.file}, "the scenario has no 'duration', so the export needs --until");
    }
    const Time end =
        std::min(options.until ? *options.until : *natural, recording ? take.branch.reached : Time::never());
    std::vector<std::filesystem::path> inputs =
        take.recording.empty() ? take.scenario->inputs : std::vector{take.recording};
    checkOutputs({.states = options.file, .every = options.every}, setting.step, std::move(inputs), setting.file);

    OutputFile file(options.file);
    std::unique_ptr<Sink> sink;
    constexpr std::array kWriters{writeAcmi, writeCzml, writeKml, writeGpx, writeGeoJson};
    if (options.content == Content::Log) {
        sink = std::make_unique<LogSink>(file);
    } else if (options.content == Content::Chart) {
        sink = std::make_unique<ChartSink>(file, options.probes, setting.file);
    } else if (format < kWriters.size()) {
        sink = std::make_unique<TrackSink>(file, kWriters[format], setting);
    } else {
        sink = std::make_unique<StatesSink>(file, recording ? recording->attributeNames() : attributesOf(take));
    }
    const Time every = options.every.value_or(defaultInterval(setting.step, end));
    sink->finish(recording ? playSampled(*recording, take, options, end, *sink)
                           : playComputed(take, options, end, every, *sink));
    file.commit();
}

}  // namespace sandtable
