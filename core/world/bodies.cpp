#include "core/world/bodies.h"

#include <algorithm>
#include <limits>

#include "core/geo/wgs84.h"
#include "core/kernel/workers.h"
#include "core/world/ground.h"

namespace sandtable {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr Vec3 kNowhere{kNan, kNan, kNan};
constexpr std::size_t kFewRows = 8192;

/// How long one quadratic stays within a few millimetres of the leg. Its error grows with the cube of the angle that
/// it bends through: round the earth, round a pole on a rhumb line, or round a turn.
double fittingSeconds(const Leg& leg, const GeoPoint& here, Time now) {
    double metres = 20'000;
    if (leg.shape == Leg::Shape::Rhumb || leg.driftSpeed != 0) {
        metres = std::clamp(radians(90 - std::abs(here.lat)) * kMeanRadius / 200, 1.0, metres);
    }
    const double speed = leg.speedAt(now) + leg.driftSpeed + std::abs(leg.climbRate);
    double seconds = metres / speed;
    if (leg.acceleration != 0) {
        seconds = std::min(seconds, std::sqrt(metres / 100 / std::abs(leg.acceleration)));
    }
    if (leg.turnRate != 0) {
        seconds = std::min(seconds, 2 / std::abs(leg.turnRate));
    }
    return seconds;
}

}  // namespace

EntityState Bodies::state(std::uint32_t index) const {
    EntityState state = legs_[index].stateAt(time_);
    if (const auto kept = framePositions_.find(index); kept != framePositions_.end()) {
        state.position = kept->second;
    } else if (onGround(index)) {
        state.position = grounded(state.position, domains_[index], terrain());
    }
    return state;
}

bool Bodies::onGround(std::size_t index) const {
    return index < domains_.size() && standsOnGround(domains_[index]);
}

void Bodies::putOnGround(std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < std::min(end, domains_.size()); ++index) {
        // What stands still was put there when it was fitted. The quadratics of the others are at sea level.
        if (onGround(index) && !legs_[index].still()) {
            constexpr double kSquash = kEquatorialRadius * kEquatorialRadius / (kPolarRadius * kPolarRadius);
            const Leg& leg = legs_[index];
            Vec3& position = positions_[index];
            const Vec3 up = normalized({position.x, position.y, position.z * kSquash});
            const GeoPoint place{degrees(std::atan(up.z / std::sqrt(up.x * up.x + up.y * up.y))),
                                 degrees(std::atan2(up.y, up.x)),
                                 leg.from.alt + leg.climbRate * (time_ - leg.start).seconds()};
            position = position + up * grounded(place, domains_[index], terrain()).alt;
        }
    }
}

void Bodies::reserve(std::uint32_t index) {
    legs_.reach(index) = {};
    if (index >= positions_.size()) {
        positions_.resize(index + 1);
    }
    arcs_.set(index, {.origin = kNowhere});
    positions_[index] = kNowhere;
    if (terrain_) {
        domains_.resize(positions_.size());
        domains_[index] = Domain::Unknown;
    }
}

void Bodies::place(std::uint32_t index, const Leg& leg, Domain domain) {
    legs_.edit(index) = leg;
    arcs_.setReview(index, time_);
    positions_[index] = toCentred(grounded(leg.from, domain, terrain()));
    if (terrain_) {
        domains_[index] = domain;
    }
}

void Bodies::setLeg(std::uint32_t index, const Leg& leg) {
    if (leg.start > time_ && !framePositions_.contains(index)) {
        framePositions_[index] = state(index).position;
    }
    legs_.edit(index) = leg;
    arcs_.setReview(index, time_);
}

void Bodies::freeze(std::uint32_t index) {
    const EntityState last = state(index);
    const double odometer = legs_[index].odometerAt(time_);
    reserve(index);
    legs_.edit(index) = {.from = last.position,
                         .start = time_,
                         .end = time_,
                         .heading = last.heading,
                         .speed = last.speed,
                         .odometer = odometer};
}

std::vector<std::uint32_t> Bodies::advance(Time time, const Workers& workers) {
    time_ = time;
    framePositions_.clear();
    backwards_ = !backwards_;
    const std::size_t shares = (positions_.size() + Arcs::kShareRows - 1) / Arcs::kShareRows;
    const auto move = [this, shares](std::size_t turn) {
        const std::size_t share = backwards_ ? shares - 1 - turn : turn;
        arcs_.evaluate(share, time_, positions_);
        putOnGround(share * Arcs::kShareRows, (share + 1) * Arcs::kShareRows);
    };
    if (positions_.size() > kFewRows) {
        workers.forEach(shares, move);
    } else {
        for (std::size_t turn = 0; turn < shares; ++turn) {
            move(turn);
        }
    }
    return arcs_.takeDue(time, positions_.size());
}

Bodies::Fit Bodies::fit(std::uint32_t index, const GeoPoint& here, Time review) const {
    const Leg& leg = legs_[index];
    const Vec3 centred = toCentred(here);
    Arc arc{.origin = centred, .start = time_, .review = std::min(review, leg.end)};
    if (leg.still()) {
        return {centred, arc};
    }
    constexpr double kLongestSeconds = 86'400;
    arc.review =
        std::min(arc.review, time_.laterBySeconds(std::min(fittingSeconds(leg, here, time_), kLongestSeconds)));
    const Time half = Time::fromTicks((arc.review - time_).ticks() / 2);
    const auto centredAt = [&](Time time) {
        const GeoPoint place = leg.stateAt(time).position;
        return toCentred({place.lat, place.lon, onGround(index) ? 0 : place.alt});
    };
    arc.origin = onGround(index) ? toCentred({here.lat, here.lon}) : arc.origin;
    if (half > Time()) {
        const Vec3 toMiddle = centredAt(time_ + half) - arc.origin;
        const Vec3 toEnd = centredAt(time_ + half * 2) - arc.origin;
        const double seconds = half.seconds();
        arc.velocity = (toMiddle * 4 - toEnd) * (0.5 / seconds);
        arc.bend = (toEnd - toMiddle * 2) * (0.5 / (seconds * seconds));
    }
    return {centred, arc};
}

void Bodies::follow(std::uint32_t index, const Fit& fit) {
    positions_[index] = fit.position;
    arcs_.set(index, fit.arc);
}

}  // namespace sandtable
