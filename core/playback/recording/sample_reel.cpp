#include "core/playback/recording/sample_reel.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/geo/wgs84.h"
#include "core/playback/chart_excerpt.h"
#include "core/playback/measure_unit.h"

namespace sandtable {
namespace {

std::vector<Field> stateOf(const Identity& who, const EntityState& state) {
    if (who.id == kWorldEntity) {
        return {};
    }
    std::vector<Field> fields{{"type", who.type},
                              {"side", who.side},
                              {"domain", std::string(domainName(who.domain))},
                              {"lat", state.position.lat, Dimension::Angle},
                              {"lon", state.position.lon, Dimension::Angle},
                              {"altitude", state.position.alt, Dimension::Length},
                              {"speed", state.speed, Dimension::Speed},
                              {"heading", state.heading, Dimension::Angle}};
    std::erase_if(fields, [](const Field& field) { return field.value == Value(""); });
    return fields;
}

GeoPoint between(const GeoPoint& from, const GeoPoint& to, double share) {
    const auto way = courseBetween(from, to);
    GeoPoint point = alongGeodesic(from, way.startHeading, way.distance * share).point;
    point.alt = std::lerp(from.alt, to.alt, share);
    return point;
}

const Sample::Entity* find(const Sample& sample, EntityId id) {
    const auto found =
        std::ranges::lower_bound(sample.entities, id, {}, [](const auto& entity) { return entity.who.id; });
    return found != sample.entities.end() && found->who.id == id ? &*found : nullptr;
}

void plot(Curve& curve, Time time, const std::optional<Value>& value) {
    if (const double* number = value ? std::get_if<double>(&*value) : nullptr; number && std::isfinite(*number)) {
        curve.points.push_back({time.seconds(), *number});
    } else if (const bool* flag = value ? std::get_if<bool>(&*value) : nullptr) {
        curve.points.push_back({time.seconds(), *flag ? 1.0 : 0.0});
    }
}

class SampleCursor final : public Cursor {
public:
    explicit SampleCursor(const SampleReel& reel)
        : reel_(reel), recording_(reel.recording()), step_(reel.setting()->step) {}

    void cue(const Storyline& storyline, Time time) override {
        const Lineage lineage = storyline.lineage(storyline.lastStage());
        const bool elsewhere = keys_.empty() || lineage != storyline_.lineage(storyline_.lastStage());
        if (elsewhere) {
            storyline_ = storyline;
            end_ = reel_.endOf(storyline);
            keys_ = recording_.samples(storyline, end_);
            held_.clear();
            startPlots();
        }
        time = std::clamp(time, Time() - step_, end_);
        const auto most = static_cast<std::int64_t>(LogBook::kCapacity);
        const bool onward = !elsewhere && time >= time_;
        const std::vector<LogLine> lines = recording_.lines(storyline_, onward ? time_ : Time() - step_, time, most);
        if (!onward || std::ssize(lines) == most) {
            log_ = LogBook(lines.empty() ? 0 : lines.front().id - 1);
        }
        log_.append(lines);
        fresh_.clear();
        moveTo(time);
    }

    void advance() override {
        fresh_ = recording_.lines(storyline_, time_, time_ + step_);
        log_.append(fresh_);
        moveTo(time_ + step_);
    }

    void narrate(std::deque<Comparison::Happening>& story) override {
        advance();
        for (const LogLine& line : fresh_) {
            if (line.kind != LogKind::Command) {
                story.push_back({line.time, line.name, wordsOf(line)});
            }
        }
    }

    Time time() const override { return time_; }
    bool ended() const override { return time_ >= end_; }
    std::string conclusion() const override { return recording_.summary(keys_.back()).stopped.value_or(""); }
    const LogBook& log() const override { return log_; }
    const std::vector<LogLine>& fresh() const override { return fresh_; }

    void request(const ViewRequest& views) override {
        selected_ = views.selected;
        wantsAhead_ = views.ahead;
        if (std::exchange(probes_, views.probes) != views.probes) {
            startPlots();
        }
    }

    bool busy() const override { return !fields_.empty() && plotted_ < keys_.size(); }

    void work() override {
        const Recording::SampleKey key = keys_[plotted_++];
        for (const Sample::Entity& entity : sampleOrNothing(key).entities) {
            for (Curve& curve : fields_) {
                if (curve.probe.entity == entity.who.name) {
                    plotField(curve, key.time, entity);
                }
            }
        }
    }

    std::shared_ptr<Frame> frame(bool /*playing*/, bool /*complete*/) override {
        auto frame = std::make_shared<Frame>();
        frame->time = frame->now = std::max(time_, Time());
        frame->number = static_cast<std::uint64_t>(frame->time / step_);
        frame->log = log_;
        if (held_.contains(index_)) {
            addEntities(*frame);
            frame->curves = curvesUpTo(index_, frame->measures);
            if (wantsAhead_ && !ahead_ && !busy()) {
                ahead_ = std::make_shared<ChartExcerpt>(ChartExcerpt{{Time(), end_}, allCurves(*frame)});
            }
            frame->ahead = wantsAhead_ ? ahead_ : nullptr;
        }
        return frame;
    }

private:
    /// A damaged sample stops the run when it is reached, and is only a hole in a chart.
    Sample sampleOrNothing(const Recording::SampleKey& key) const {
        try {
            return recording_.sample(key);
        } catch (const BadInput&) {
            return {};
        }
    }

    void moveTo(Time time) {
        time_ = time;
        const auto later = std::ranges::upper_bound(keys_, std::max(time, Time()), {}, &Recording::SampleKey::time);
        index_ = static_cast<std::size_t>(later - keys_.begin()) - 1;
        std::erase_if(held_, [this](const auto& each) { return each.first != index_ && each.first != index_ + 1; });
        for (std::size_t index = index_; index < std::min(index_ + 2, keys_.size()); ++index) {
            if (!held_.contains(index)) {
                held_[index] = recording_.sample(keys_[index]);
            }
        }
    }

    void startPlots() {
        plotted_ = 0;
        ahead_.reset();
        fields_.clear();
        for (const Probe& probe : probes_) {
            if (probe.source == Probe::Source::Field) {
                fields_.push_back({probe});
            }
        }
    }

    static void plotField(Curve& curve, Time time, const Sample::Entity& entity) {
        std::vector<Field> fields = entity.attributes;
        std::ranges::move(stateOf(entity.who, entity.state), std::back_inserter(fields));
        if (const auto field = std::ranges::find(fields, curve.probe.name, &Field::name); field != fields.end()) {
            curve.dimension = field->dimension;
            plot(curve, time, field->value);
        }
    }

    void addEntities(Frame& frame) const {
        const Sample& sample = held_.at(index_);
        const Time from = keys_[index_].time;
        const Sample* next = frame.time > from && held_.contains(index_ + 1) ? &held_.at(index_ + 1) : nullptr;
        const double share = next ? (frame.time - from).seconds() / (keys_[index_ + 1].time - from).seconds() : 0;
        frame.positions.assign(sample.entities.back().who.id.index + 1, {std::nan(""), std::nan(""), std::nan("")});
        std::set<std::string> sides;
        for (const auto& [who, sampled, attributes] : sample.entities) {
            EntityState state = sampled;
            if (const Sample::Entity* later = next ? find(*next, who.id) : nullptr) {
                state.position = between(state.position, later->state.position, share);
            }
            frame.roster.reach(who.id.index) = who;
            frame.legs.reach(who.id.index) = {
                .from = state.position, .start = frame.time, .heading = state.heading, .speed = state.speed};
            if (who.id != kWorldEntity) {
                frame.positions[who.id.index] = toCentred(state.position);
                sides.insert(who.side);
            }
            if (who.id == selected_) {
                frame.inspection = {who.id,
                                    {{"State", stateOf(who, state)}, {"Attributes", attributes}},
                                    std::make_shared<QueueListing>()};
                std::erase_if(frame.inspection->sections, [](const auto& section) { return section.fields.empty(); });
            }
        }
        sides.erase("");
        frame.sides.assign(sides.begin(), sides.end());
        frame.living = sample.entities.size() - 1;
        frame.rosterVersion = index_;
        frame.pendingEvents = sample.summary.pending;
        frame.measures = sample.summary.measures;
    }

    /// None if a later sample is damaged, which must not stop the run before it is reached.
    std::vector<Curve> allCurves(const Frame& frame) const {
        try {
            return curvesUpTo(keys_.size() - 1, frame.measures);
        } catch (const BadInput&) {
            return {};
        }
    }

    /// Every sample is a point, so none is thinned away.
    std::vector<Curve> curvesUpTo(std::size_t last, const std::vector<Measurement>& measures) const {
        std::vector<Curve> curves{{{Probe::Source::QueueDepth, "", "queue depth"}}};
        for (const Measurement& measure : measures) {
            curves.push_back(
                {.probe = {Probe::Source::Measure, "", measure.name}, .unit = unitOfMeasure(measure.name, {}).symbol});
        }
        for (std::size_t index = 0; index <= last; ++index) {
            const Sample::Summary& summary = recording_.summary(keys_[index]);
            plot(curves[0], keys_[index].time, static_cast<double>(summary.pending));
            for (std::size_t each = 0; each < std::min(summary.measures.size(), measures.size()); ++each) {
                plot(curves[each + 1], keys_[index].time, summary.measures[each].value);
            }
        }
        const double end = keys_[last].time.seconds();
        for (Curve curve : fields_) {
            std::erase_if(curve.points, [&](const Curve::Point& point) { return point.time > end; });
            curve.complete = !busy();
            curves.push_back(std::move(curve));
        }
        return curves;
    }

    const SampleReel& reel_;
    const Recording& recording_;
    Time step_;
    Storyline storyline_;
    Time end_;
    std::vector<Recording::SampleKey> keys_;

    Time time_;
    std::size_t index_ = 0;               ///< Of the last sample up to that time.
    std::map<std::size_t, Sample> held_;  ///< That and the next.
    LogBook log_;
    std::vector<LogLine> fresh_;

    EntityId selected_;
    bool wantsAhead_ = false;
    std::shared_ptr<const ChartExcerpt> ahead_;
    std::vector<Probe> probes_;
    std::vector<Curve> fields_;  ///< Over the whole branch.
    std::size_t plotted_ = 0;    ///< How many samples they have.
};

}  // namespace

SampleReel::SampleReel(Recording recording) : recording_(std::move(recording)) {
    Setting setting = recording_.setting();
    setting.sampled = true;
    setting_ = std::make_shared<Setting>(std::move(setting));
    recording_.visitNotes([this](Lineage lineage, const LogLine& line) { notes().add(lineage, line); });
}

std::unique_ptr<Cursor> SampleReel::cursor() {
    return std::make_unique<SampleCursor>(*this);
}

Time SampleReel::endOf(const Storyline& storyline) const {
    Time end;
    for (const Branch& branch : recording_.outline().branches) {
        end = branch.journal == storyline.journal() ? std::max(end, branch.reached) : end;
    }
    return end;
}

Time SampleReel::before(const Storyline& storyline, std::uint64_t line) {
    const Time step = setting_->step;
    std::int64_t early = -1;
    for (std::int64_t late = endOf(storyline) / step + 1; late - early > 1;) {
        const std::int64_t middle = early + (late - early) / 2;
        const std::vector<LogLine> last = recording_.lines(storyline, Time() - step, step * middle, 1);
        (last.empty() || last.front().id < line ? early : late) = middle;
    }
    return step * early;
}

}  // namespace sandtable
