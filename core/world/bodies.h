// Where every entity is, by entity index: its exact leg, and a quadratic through three earth-centred points of it from
// which all positions are computed in bulk. Part of a World, and under its rules for threads.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/world/arcs.h"
#include "core/world/column.h"
#include "core/world/leg.h"

namespace sandtable {

class Terrain;
class Workers;

class Bodies {
public:
    /// The time of the frame that the positions belong to.
    Time time() const { return time_; }

    /// Before any row is placed. Legs and quadratics know nothing of it: positions and states are put on it afterwards.
    void setTerrain(std::shared_ptr<const Terrain> terrain) { terrain_ = std::move(terrain); }
    const Terrain* terrain() const { return terrain_.get(); }

    const Column<Leg>& legs() const { return legs_; }

    /// Not a number for a row that holds no living entity, so that no distance to it is small.
    const std::vector<Vec3>& positions() const { return positions_; }

    /// The frame's position, with the newest speed and heading.
    EntityState state(std::uint32_t index) const;

    /// Makes room for a row that holds nobody yet.
    void reserve(std::uint32_t index);
    void place(std::uint32_t index, const Leg& leg, Domain domain);
    void setLeg(std::uint32_t index, const Leg& leg);

    /// Takes it off the map. Its state stays as it is.
    void freeze(std::uint32_t index);

    /// Moves all to a later frame. Returns, in order, those that have outrun their quadratic or asked for a review;
    /// each needs a new one.
    std::vector<std::uint32_t> advance(Time time, const Workers& workers);

    struct Fit {
        Vec3 position;
        Arc arc;
    };

    /// The quadratic from the frame's time on, with which the row comes up again by `review` at the latest.
    Fit fit(std::uint32_t index, const GeoPoint& here, Time review) const;
    void follow(std::uint32_t index, const Fit& fit);

    void weigh(Scales& scales) const;

private:
    bool onGround(std::size_t index) const;
    void putOnGround(std::size_t begin, std::size_t end);

    Time time_;
    std::shared_ptr<const Terrain> terrain_;
    std::vector<Domain> domains_;  ///< Only with a terrain.
    Column<Leg> legs_;
    Arcs arcs_;
    std::vector<Vec3> positions_;
    bool backwards_ =
        false;  ///< Each frame begins where the last one ended, with the rows that are still in the cache.
    std::map<std::uint32_t, GeoPoint> framePositions_;  ///< Of those whose leg was replaced since the frame.
};

}  // namespace sandtable
