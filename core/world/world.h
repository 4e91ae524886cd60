// The whole state of a run. A copy goes on exactly as the original does, and shares nothing that changes.
// Events get it as const, on many threads; messages, and whoever sets a run up, change it, on one.
// A change to an entity that is not alive does nothing.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/kernel/host.h"
#include "core/world/bodies.h"
#include "core/world/component_table.h"
#include "core/world/name_index.h"
#include "core/world/neighbours.h"
#include "core/world/signal.h"

namespace sandtable {

class Dispatcher;
class Workers;
class Zone;
struct Watch;

/// Priorities that users give lie within this of 0. The engine's own bookkeeping runs before them.
constexpr std::int32_t kPriorityRange = 1'000'000;
constexpr std::int32_t kEarlyPriority = -2 * kPriorityRange;

/// That of the event which moves everything.
constexpr std::string_view kMovementKind = "movement";

struct EntitySpec {
    std::string name;  ///< If empty it is TYPE-N. If a living entity has it, it gets -2, -3 and so on.
    std::string side;
    std::string type;
    Domain domain = Domain::Unknown;
    GeoPoint position;
    double speed = 0;
    double heading = 0;
    std::vector<Field> attributes;
    std::vector<ComponentPtr> components;
    bool numbered = false;  ///< It is NAME-N, with the next free number, even if the name itself is free.
};

/// The parts of the state that are hashed apart, so that a difference can be named.
enum class StatePart : std::uint8_t { Events, Log, Motion, Attributes, Components };
using Digests = std::array<std::uint64_t, 5>;

class World : public Host {
public:
    explicit World(Time step, std::uint64_t seed = 1, std::vector<std::shared_ptr<const Zone>> zones = {});

    // Frames

    /// Computes the next frame; the first is at t = 0. Throws RunError.
    void advance(Dispatcher& dispatcher);

    /// False if the watch stopped it.
    bool advance(Dispatcher& dispatcher, const Watch& watch);

    /// The time of the latest frame, whose positions the world holds. Between frames `now` is later.
    Time time() const { return bodies_.time(); }
    bool onFrame() const { return now() == time(); }
    std::uint64_t frame() const { return static_cast<std::uint64_t>(time() / scheduler().step()); }

    /// Whether all that is due by `time` has run. Not so before the first frame, nor after a failure within a frame.
    bool settled() const { return nextFrame_ > time(); }

    /// Asks for the run to end with this frame.
    void stop(std::string reason);
    const std::optional<std::string>& stopped() const { return stopped_; }

    /// Of the state and of all that has happened. It takes time in proportion to the state.
    std::string fingerprint() const;

    /// What the fingerprint is made of, by StatePart.
    Digests digests() const;

    /// The same of all that has happened alone, which costs nothing. Components leave no trace in it.
    Digests histories() const;

    /// For a copy that will not be changed.
    void weigh(Scales& scales) const;

    // Entities

    EntityId spawn(EntitySpec spec);

    /// Keeps a row for an entity that will be spawned under this name, so that it can own events already.
    /// Unless it is `numbered`, a made-up name passes this one over.
    EntityId reserve(const std::string& name, bool numbered = false);

    /// Aborts its events by force. It keeps its last values for those who still read it.
    void remove(EntityId entity);

    /// The latest entity of that name, alive or not.
    EntityId find(const std::string& name) const;
    bool known(EntityId entity) const {
        return entity && entity.index < roster_.size() && identity(entity).id == entity;
    }
    bool alive(EntityId entity) const { return known(entity) && identity(entity).alive; }
    const Identity& identity(EntityId entity) const { return roster_[entity.index]; }
    const Column<Identity>& roster() const { return roster_; }
    std::size_t living() const { return living_; }
    std::uint64_t rosterVersion() const { return rosterVersion_; }

    /// All that have appeared so far.
    const std::set<std::string>& sides() const { return sides_; }

    std::string nameOf(Owner owner) const override;
    std::string nameOf(EntityId entity) const { return known(entity) ? identity(entity).name : ""; }

    /// The key of the draws of the entity that would be spawned now under this name.
    std::uint64_t luckFor(std::string_view name) const;

    /// The name that `spawn` would give.
    std::string nameFor(const std::string& wanted, const std::string& type) const;

    // Attributes and fields

    const std::vector<Field>& attributes(EntityId entity) const { return attributes_[entity.index]; }
    const Field* attribute(EntityId entity, std::string_view name) const;
    void declare(EntityId entity, Field attribute);

    /// Both throw if the entity has no such attribute, or the value does not suit it.
    void setAttribute(EntityId entity, std::string_view name, const Value& value);
    void addToAttribute(EntityId entity, std::string_view name, double amount);

    /// A state column, an attribute, or a component's field, as FIELD or COMPONENT.FIELD.
    std::optional<Field> field(EntityId entity, std::string_view name) const;
    std::vector<Field> fields(ComponentId component) const;

    // Motion

    const Bodies& bodies() const { return bodies_; }
    EntityState state(EntityId entity) const { return bodies_.state(entity.index); }

    /// Earth-centred, at the latest frame.
    Vec3 centred(EntityId entity) const;

    /// The indices, rising, of the living entities within a straight-line distance.
    std::vector<std::uint32_t> within(const Vec3& centre, double radius) const;

    /// Its leg at `now`, after any that ran out since the frame.
    const Leg& currentLeg(EntityId entity);
    void setLeg(EntityId entity, const Leg& leg);

    /// Notes that what is being applied has set its course, and so is the cause of where it arrives and what it enters.
    void steer(EntityId entity);

    /// Before any entity is spawned.
    void setTerrain(std::shared_ptr<const Terrain> terrain);
    const Terrain* terrain() const { return bodies_.terrain(); }

    const std::vector<std::shared_ptr<const Zone>>& zones() const { return zones_; }
    bool inside(EntityId entity, std::size_t zone) const;

    void setPlaces(std::shared_ptr<const std::map<std::string, GeoPoint>> places) { places_ = std::move(places); }

    /// A named place, or the middle of a zone.
    std::optional<GeoPoint> place(const std::string& name) const;

    // Components

    ComponentId attach(EntityId entity, ComponentPtr component);
    const ComponentTable& components() const { return components_; }

    /// The entity's first component of that class, and of that name if one is given.
    template <class Kind>
    ComponentId findComponent(EntityId entity, std::string_view name = {}) const {
        ComponentId found;
        components_.forEach(entity, [&](ComponentId id, const Component& component) {
            if (!found && dynamic_cast<const Kind*>(components_[id].component.get()) &&
                (name.empty() || component.name() == name)) {
                found = id;
            }
        });
        return found;
    }

    /// The same, attaching one if a living entity has none.
    template <class Kind>
    ComponentId provide(EntityId entity) {
        const ComponentId found = findComponent<Kind>(entity);
        return found ? found : attach(entity, std::make_shared<Kind>());
    }

    template <class Kind>
    const Kind& component(ComponentId id) const {
        return dynamic_cast<const Kind&>(*components_[id].component);
    }

    template <class State>
    const State& state(ComponentId component) const {
        return components_.state<State>(component);
    }

    template <class State>
    State& edit(ComponentId component) {
        return components_.editState<State>(component);
    }

    void stopUpdates(ComponentId component);

    /// The next update comes after `first`, by default one interval, and never at an instant that already had one.
    void restartUpdates(ComponentId component, std::optional<Time> first = std::nullopt);

    /// If it is running, the new interval counts from now.
    void setInterval(ComponentId component, Time interval);

    // The log

    /// Writes a line and tells the entity's components, and then the world's. Returns the line's id.
    std::uint64_t signal(const Signal& signal);

    /// Writes the line of a user's command, and returns its id.
    std::uint64_t logCommand(EntityId entity, const std::string& words);

    /// Lines are made only if someone will take them.
    void keepLog(bool keep) { keepLog_ = keep; }
    const std::vector<LogLine>& untakenLog() const { return log_; }
    std::vector<LogLine> takeLog() { return std::exchange(log_, {}); }

private:
    class Movement;

    struct Steering {
        std::uint64_t cause = 0;
        Author author;
    };

    /// Rows, each with the zones that it is in now.
    using Crossings = std::vector<std::pair<std::uint32_t, std::vector<std::uint32_t>>>;

    EntityId claimRow(const std::string& name);
    std::uint64_t writeLine(const Signal& signal, const Steering* steering = nullptr);
    void tell(EntityId listener, const Signal& signal);
    void startMovement();
    void move(const Workers& workers);
    void refit(std::span<const std::uint32_t> rows, const Workers& workers, Crossings& crossings);
    void finishLegs(EntityId entity);
    Time surveyZones(std::uint32_t index, const GeoPoint& here, std::vector<std::uint32_t>& zones) const;
    void crossZones(EntityId entity, const std::vector<std::uint32_t>& zones);
    void scheduleUpdates(ComponentId component, Time first);
    void forgetUnreferenced();
    std::uint64_t& historyOf(StatePart part) { return histories_[static_cast<std::size_t>(part)]; }
    void witness(StatePart part, std::uint64_t word) { historyOf(part) = mixKey(historyOf(part), word); }
    void witness(StatePart part, const Value& value);
    void witness(const Leg& leg);

    std::uint64_t seed_;
    Time nextFrame_;
    std::optional<std::string> stopped_;
    Digests histories_{};

    Column<Identity> roster_;
    Column<std::vector<Field>> attributes_;
    NameIndex names_;
    std::unordered_map<std::string, std::uint64_t> lastNumbers_;  ///< Given to made-up names, by their stem.
    std::set<std::string> sides_;
    std::vector<std::uint32_t> freeRows_;
    std::vector<EntityId> forgettable_;
    std::size_t stillReferenced_ = 0;
    std::size_t living_ = 0;
    std::uint64_t rosterVersion_ = 0;

    Bodies bodies_;
    Neighbours neighbours_;
    std::vector<std::shared_ptr<const Zone>> zones_;
    std::shared_ptr<const std::map<std::string, GeoPoint>> places_;
    Column<std::vector<std::uint32_t>> insideZones_;
    Column<Steering> steering_;
    ComponentTable components_;

    std::uint64_t lastLine_ = 0;
    bool keepLog_ = false;
    std::vector<LogLine> log_;
};

}  // namespace sandtable
