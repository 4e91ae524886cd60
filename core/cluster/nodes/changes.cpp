#include "core/cluster/nodes/changes.h"

#include <algorithm>
#include <tuple>

#include "core/geo/wgs84.h"

namespace sandtable {
namespace {

bool sameLeg(const Leg& a, const Leg& b) {
    const auto course = [](const Leg& leg) {
        return std::tie(leg.start, leg.from.lat, leg.from.lon, leg.from.alt, leg.heading, leg.speed, leg.acceleration,
                        leg.climbRate, leg.turnRate, leg.driftSpeed, leg.driftHeading, leg.shape);
    };
    return course(a) == course(b);
}

}  // namespace

void FrameChanges::turnTo(const World& world, const LogBook& log, bool follows, bool traded) {
    if (!follows) {
        rows_.clear();
    }
    ++turns_;
    rows_.resize(world.roster().size());
    last_.resize(rows_.size());
    states_.resize(rows_.size());
    // Every change to a leg or an attribute leaves its trace in these.
    const Digests earlier = std::exchange(histories_, world.histories());
    const auto touched = [&](StatePart part) {
        return !follows || earlier[static_cast<std::size_t>(part)] != histories_[static_cast<std::size_t>(part)];
    };
    const bool moved = touched(StatePart::Motion);
    const bool set = touched(StatePart::Attributes);
    for (std::uint32_t index = 0; index < rows_.size(); ++index) {
        const Identity& who = world.roster()[index];
        Row& row = rows_[index];
        const EntityId before = std::exchange(row.id, who.alive ? who.id : EntityId());
        if (!row.id) {
            continue;
        }
        Last& last = last_[index];
        row.newOwner = (traded || row.id != before) && nodeOf(world, row.id) != last.node;
        if (row.newOwner) {
            last.node = nodeOf(world, row.id);
        }
        row.newLeg = moved && !sameLeg(last.leg, world.bodies().legs()[index]);
        if (row.newLeg) {
            last.leg = world.bodies().legs()[index];
        }
        const std::vector<Field>& attributes = world.attributes(row.id);
        row.newAttributes = set && !std::ranges::equal(last.attributes, attributes, {}, &Field::value, &Field::value);
        if (row.newAttributes) {
            last.attributes = attributes;
        }
    }

    if (!follows) {
        const Time previous = world.time() - world.scheduler().step();
        for (linesTold_ = log.written(); linesTold_ > log.dropped() && log.find(linesTold_ - 1)->time > previous;) {
            --linesTold_;
        }
    }
    lines_.clear();
    for (linesTold_ = std::max(linesTold_, log.dropped()); linesTold_ < log.written(); ++linesTold_) {
        lines_.push_back(*log.find(linesTold_));
    }
}

const EntityState& FrameChanges::state(const World& world, std::uint32_t index) {
    Sighted& sighted = states_[index];
    if (std::exchange(sighted.turn, turns_) == turns_) {
        return sighted.state;
    }
    // The position that sensors and the map use is at hand, and a tenth of the work of following a rhumb line.
    const Leg& leg = world.bodies().legs()[index];
    const Time time = world.time();
    if (leg.shape == Leg::Shape::Rhumb && leg.speed > 0 && leg.driftSpeed == 0 && leg.start < time &&
        !world.terrain()) {
        sighted.state = {toGeodetic(world.bodies().positions()[index]), leg.speedAt(time), leg.heading};
        sighted.state.position.alt = leg.from.alt + leg.climbRate * (time - leg.start).seconds();
    } else {
        sighted.state = world.bodies().state(index);
    }
    return sighted.state;
}

NodeView::NodeView(const v1::Register& registration)
    : name_(registration.name()),
      filter_(registration.interest()),
      motionEvery_(registration.interest().motion_every()),
      wholeLog_(registration.interest().log()) {}

void NodeView::tellRow(const World& world, std::uint32_t index, FrameChanges& changes, bool refresh, v1::Frame& frame) {
    const FrameChanges::Row& now = changes.rows()[index];
    Row& row = rows_[index];
    if (row.id != now.id) {
        if (row.seen) {
            frame.add_gone(index);
        }
        row = {now.id, now.id && filter_.picks(world.identity(now.id)), now.id && changes.node(index) == name_};
    } else if (now.id && now.newOwner) {
        row.own = changes.node(index) == name_;
    }
    const bool known = std::exchange(row.seen, row.own || (row.picked && filter_.covers(world, index)));
    if (known && !row.seen) {
        frame.add_gone(index);
    }
    const bool moves = index != kWorldEntity.index && (!known || now.newLeg || refresh);
    if (!row.seen || (known && !moves && !now.newOwner && !now.newAttributes)) {
        return;
    }
    v1::Entity& entity = *frame.add_entities();
    entity.set_id(index);
    if (!known || now.newOwner) {
        writeIdentity(world.identity(now.id), changes.node(index), *entity.mutable_identity());
    }
    if (moves) {
        writeMotion(world, index, changes.state(world, index), *entity.mutable_motion());
    }
    if (!known || now.newAttributes) {
        writeValues(world.attributes(now.id), *entity.mutable_attributes());
    }
}

bool NodeView::hears(const LogLine& line) const {
    const Row* row = line.entity.index < rows_.size() ? &rows_[line.entity.index] : nullptr;
    return row && row->id == line.entity && (row->own || (wholeLog_ && row->seen));
}

void NodeView::tell(const World& world, FrameChanges& changes, v1::Frame& frame) {
    // What it saw before counts too, so that it hears of a removal.
    std::vector<bool> heard;
    heard.reserve(changes.lines().size());
    for (const LogLine& line : changes.lines()) {
        heard.push_back(hears(line));
    }
    rows_.resize(changes.rows().size());
    std::uint64_t due = motionEvery_ == 0 ? rows_.size() : world.frame() % motionEvery_;
    for (std::uint32_t index = 0; index < rows_.size(); ++index) {
        const bool refresh = index == due;
        due += refresh ? motionEvery_ : 0;
        tellRow(world, index, changes, refresh, frame);
    }
    for (std::size_t index = 0; index < heard.size(); ++index) {
        if (heard[index] || hears(changes.lines()[index])) {
            writeLine(changes.lines()[index], *frame.add_log());
        }
    }
}

}  // namespace sandtable
