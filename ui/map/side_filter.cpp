#include "ui/map/side_filter.h"

#include <algorithm>
#include <map>

#include "core/geo/wgs84.h"
#include "core/playback/frame.h"

namespace sandtable {
namespace {

/// The path of an entity that follows or intercepts another is one line to where that other really is. So a line that
/// ends on a stranger goes to its sighting instead if it is held, and is otherwise left out.
void hideQuarries(const Frame& truth, const std::vector<bool>& own, const std::vector<Sighting>& sightings,
                  Sketch& sketch) {
    constexpr double kSameSpot = 0.01;  // Metres.
    std::multimap<double, std::pair<Vec3, Sketch::Path*>> endsByX;
    for (Sketch::Path& path : sketch.paths) {
        if (path.points.size() == 2) {
            const Vec3 end = toCentred(path.points.back());
            endsByX.emplace(end.x, std::pair(end, &path));
        }
    }
    for (std::size_t index = 1; index < own.size() && !endsByX.empty(); ++index) {
        const Vec3& position = truth.positions[index];
        for (auto entry = endsByX.lower_bound(position.x - kSameSpot);
             entry != endsByX.end() && entry->first < position.x + kSameSpot; ++entry) {
            const auto& [end, path] = entry->second;
            if (!own[index] && truth.roster[index].alive && length(end - position) < kSameSpot) {
                path->points.resize(1);
                const auto sighting = std::ranges::find(sightings, truth.roster[index].id, &Sighting::target);
                if (sighting != sightings.end() && sighting->held) {
                    path->points.push_back(toGeodetic(sighting->position));
                }
            }
        }
    }
}

}  // namespace

void SideFilter::readRoster(const Frame& truth, const SideView& view) {
    std::vector<EntityId> sighted(view.sightings.size());
    std::ranges::transform(view.sightings, sighted.begin(), &Sighting::target);
    std::tuple key(truth.setting, truth.run, truth.rosterVersion, view.side, std::move(sighted));
    if (key == key_ && own_.size() == truth.roster.size()) {
        return;
    }
    key_ = std::move(key);
    ++rosterVersion_;
    roster_ = {};
    own_.assign(truth.roster.size(), false);
    for (std::size_t index = 0; index < own_.size(); ++index) {
        const Identity& identity = truth.roster[index];
        own_[index] = identity.alive && identity.side == view.side;
        if (own_[index] || index + 1 == own_.size()) {
            roster_.reach(index) = own_[index] ? identity : Identity();
        }
    }
    for (const Sighting& sighting : view.sightings) {
        // Once its row has another tenant, nothing says any more what it was.
        if (const Identity& identity = truth.roster[sighting.target.index]; identity.id == sighting.target) {
            Identity& known = roster_.edit(identity.id.index) = identity;
            known.alive = true;
            known.born = Time::never();  // So that no sample of the trails speaks of it.
        }
    }
}

std::shared_ptr<const Frame> SideFilter::apply(const Frame& truth, const SideView& view) {
    readRoster(truth, view);
    auto seen = std::make_shared<Frame>();
    seen->setting = truth.setting;
    seen->run = truth.run;
    seen->time = truth.time;
    seen->roster = roster_;
    seen->rosterVersion = rosterVersion_;
    seen->trail = truth.trail;
    seen->positions.resize(own_.size());
    for (std::size_t index = 0; index < own_.size(); ++index) {
        if (own_[index]) {
            seen->legs.reach(index) = truth.legs[index];
            seen->positions[index] = truth.positions[index];
        } else if (index + 1 == own_.size()) {
            seen->legs.reach(index);
        }
    }
    SideView& known = seen->sideView.emplace();
    known.side = view.side;
    for (const Sighting& sighting : view.sightings) {
        if (seen->alive(sighting.target)) {
            seen->positions[sighting.target.index] = sighting.position;
            known.sightings.push_back(sighting);
        }
    }

    const auto isOwn = [&](const auto& item) { return own_[item.entity.index]; };
    const auto isKnown = [&](const auto& link) { return own_[link.from.index] && seen->alive(link.to); };
    Sketch& sketch = seen->sketch;
    std::ranges::copy_if(truth.sketch.paths, std::back_inserter(sketch.paths), isOwn);
    std::ranges::copy_if(truth.sketch.rings, std::back_inserter(sketch.rings), isOwn);
    std::ranges::copy_if(truth.sketch.contacts, std::back_inserter(sketch.contacts), isKnown);
    std::ranges::copy_if(truth.sketch.flights, std::back_inserter(sketch.flights), isKnown);
    hideQuarries(truth, own_, view.sightings, sketch);
    return seen;
}

}  // namespace sandtable
