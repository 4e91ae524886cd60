// Attributes, and reading anything about an entity by name.
#include <algorithm>
#include <array>
#include <bit>

#include <fmt/core.h>

#include "core/world/world.h"

namespace sandtable {
namespace {

class ShownFields : public FieldSink {
public:
    ShownFields(const World& world, std::vector<Field>& fields) : world_(world), fields_(fields) {}

    void value(std::string_view name, const Value& value, Dimension dimension) override {
        if (!name.starts_with('_')) {
            fields_.push_back({std::string(name), value, dimension});
        }
    }

    void entity(std::string_view name, EntityId entity) override {
        value(name, world_.nameOf(entity), Dimension::Number);
    }

    bool deep() const override { return false; }

private:
    const World& world_;
    std::vector<Field>& fields_;
};

std::optional<Field> identityField(const Identity& identity, std::string_view name) {
    if (name == "alive") {
        return Field{"alive", identity.alive};
    }
    const std::array<std::pair<std::string_view, std::string_view>, 4> texts{{{"name", identity.name},
                                                                              {"side", identity.side},
                                                                              {"type", identity.type},
                                                                              {"domain", domainName(identity.domain)}}};
    for (const auto& [key, text] : texts) {
        if (key == name) {
            return Field{std::string(name), std::string(text)};
        }
    }
    return std::nullopt;
}

std::optional<Field> stateField(const Bodies& bodies, std::uint32_t index, std::string_view name) {
    const auto number = [&](double value, Dimension dimension) { return Field{std::string(name), value, dimension}; };
    if (name == "lat") {
        return number(bodies.state(index).position.lat, Dimension::Angle);
    }
    if (name == "lon") {
        return number(bodies.state(index).position.lon, Dimension::Angle);
    }
    if (name == "alt" || name == "altitude") {
        return number(bodies.state(index).position.alt, Dimension::Length);
    }
    if (name == "speed") {
        const Leg& leg = bodies.legs()[index];
        return number(leg.driftSpeed == 0 ? leg.speedAt(bodies.time()) : bodies.state(index).speed, Dimension::Speed);
    }
    if (name == "heading") {
        return number(bodies.state(index).heading, Dimension::Angle);
    }
    if (name == "travelled") {
        return number(bodies.legs()[index].odometerAt(bodies.time()), Dimension::Length);
    }
    return std::nullopt;
}

/// Which attribute of whom, as one word for the fingerprint.
std::uint64_t placeOf(EntityId entity, std::ptrdiff_t attribute) {
    return entity.packed() + (static_cast<std::uint64_t>(attribute) << 16);
}

}  // namespace

const Field* World::attribute(EntityId entity, std::string_view name) const {
    if (!known(entity)) {
        return nullptr;
    }
    const auto found = std::ranges::find(attributes(entity), name, &Field::name);
    return found == attributes(entity).end() ? nullptr : &*found;
}

void World::declare(EntityId entity, Field attribute) {
    if (!alive(entity)) {
        return;
    }
    witness(StatePart::Attributes, attribute.value);
    std::vector<Field>& all = attributes_.edit(entity.index);
    const auto found = std::ranges::find(all, attribute.name, &Field::name);
    (found == all.end() ? all.emplace_back() : *found) = std::move(attribute);
}

void World::setAttribute(EntityId entity, std::string_view name, const Value& value) {
    if (!alive(entity)) {
        return;
    }
    std::vector<Field>& all = attributes_.edit(entity.index);
    const auto found = std::ranges::find(all, name, &Field::name);
    if (found == all.end()) {
        throw std::invalid_argument(fmt::format("{} has no attribute '{}'", nameOf(entity), name));
    }
    const double* number = std::get_if<double>(&value);
    if (value.index() != found->value.index() || (number && !std::isfinite(*number))) {
        constexpr std::array<std::string_view, 3> kKinds{"a finite number", "true or false", "text"};
        throw std::invalid_argument(fmt::format("the attribute '{}' of {} holds {}, and cannot become '{}'", name,
                                                nameOf(entity), kKinds[found->value.index()], valueText(value)));
    }
    witness(StatePart::Attributes, placeOf(entity, found - all.begin()));
    witness(StatePart::Attributes, value);
    found->value = value;
}

void World::addToAttribute(EntityId entity, std::string_view name, double amount) {
    if (!alive(entity)) {
        return;
    }
    std::vector<Field>& all = attributes_.edit(entity.index);
    const auto found = std::ranges::find(all, name, &Field::name);
    double* number = found == all.end() ? nullptr : std::get_if<double>(&found->value);
    const double sum = (number ? *number : 0) + amount;
    if (!number || !std::isfinite(sum)) {
        return setAttribute(entity, name, sum);  // Which says what is wrong.
    }
    witness(StatePart::Attributes, placeOf(entity, found - all.begin()));
    witness(StatePart::Attributes, std::bit_cast<std::uint64_t>(sum));
    *number = sum;
}

std::vector<Field> World::fields(ComponentId component) const {
    std::vector<Field> fields;
    components_[component].component->derive(*this, component, fields);
    ShownFields sink(*this, fields);
    components_.visitState(component, sink);
    return fields;
}

std::optional<Field> World::field(EntityId entity, std::string_view name) const {
    if (!known(entity)) {
        return std::nullopt;
    }
    if (const Field* held = attribute(entity, name)) {
        return *held;
    }
    std::optional<Field> found = identityField(identity(entity), name);
    if (!found && entity != kWorldEntity && identity(entity).born != Time::never()) {
        found = stateField(bodies_, entity.index, name);
    }
    components_.forEach(entity, [&](ComponentId id, const Component& component) {
        if (found) {
            return;
        }
        const std::string_view own = component.name();
        const bool prefixed = name.size() > own.size() && name.starts_with(own) && name[own.size()] == '.';
        for (Field& each : fields(id)) {
            if (each.name == name.substr(prefixed ? own.size() + 1 : 0)) {
                found = std::move(each);
                break;
            }
        }
    });
    return found;
}

}  // namespace sandtable
