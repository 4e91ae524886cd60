#include "core/cluster/nodes/wire.h"

#include <cmath>

#include "core/geo/wgs84.h"
#include "core/playback/history/playhead.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

/// The protocol's strings must be UTF-8, and a script or a track file can make any bytes.
std::string wellFormed(std::string text) {
    if (!google::protobuf::internal::IsStructurallyValidUTF8(text)) {
        std::ranges::replace_if(text, [](unsigned char byte) { return byte >= 0x80; }, '?');
    }
    return text;
}

void writeValue(const std::string& name, const Value& value, v1::Value& out) {
    out.set_name(wellFormed(name));
    if (const auto* number = std::get_if<double>(&value)) {
        out.set_number(*number);
    } else if (const auto* flag = std::get_if<bool>(&value)) {
        out.set_flag(*flag);
    } else {
        out.set_text(wellFormed(std::get<std::string>(value)));
    }
}

std::optional<double> ifGiven(bool given, double value) {
    return given ? std::optional(value) : std::nullopt;
}

NodeMessage::Point pointOf(const v1::Position& position) {
    return {position.lat(), position.lon(), ifGiven(position.has_alt(), position.alt())};
}

std::vector<Field> fieldsOf(const v1::Values& values) {
    std::vector<Field> fields;
    for (const v1::Value& value : values.values()) {
        if (value.value_case() == v1::Value::VALUE_NOT_SET) {
            throw std::invalid_argument("a Value has no number, flag or text");
        }
        fields.push_back({value.name(), value.has_text()   ? Value(value.text())
                                        : value.has_flag() ? Value(value.flag())
                                                           : Value(value.number())});
    }
    return fields;
}

/// Of a Spawn or a Place.
template <class Start>
void readStart(const Start& start, NodeMessage& message) {
    if (start.has_position()) {
        message.points = {pointOf(start.position())};
    }
    message.speed = ifGiven(start.has_speed(), start.speed());
    message.heading = ifGiven(start.has_heading(), start.heading());
}

NodeMessage::Kind readVerb(const v1::Message& given, NodeMessage& message) {
    using Kind = NodeMessage::Kind;
    constexpr std::size_t kLongestQuote = 80;
    if (given.has_spawn() && v1::Domain_IsValid(given.spawn().domain())) {
        readStart(given.spawn(), message);
        message.text = given.spawn().type();
        message.other = given.spawn().side();
        message.domain = static_cast<Domain>(given.spawn().domain());
        message.fields = fieldsOf(given.spawn().attributes());
        return Kind::Spawn;
    }
    if (given.claim() || given.release() || given.remove()) {
        return given.claim() ? Kind::Claim : (given.release() ? Kind::Release : Kind::Remove);
    }
    if (given.has_steer()) {
        message.speed = ifGiven(given.steer().has_speed(), given.steer().speed());
        message.heading = ifGiven(given.steer().has_heading(), given.steer().heading());
        message.altitude = ifGiven(given.steer().has_altitude(), given.steer().altitude());
        return Kind::Steer;
    }
    if (given.has_go()) {
        std::ranges::transform(given.go().points(), std::back_inserter(message.points), pointOf);
        return Kind::Go;
    }
    if (given.has_place()) {
        readStart(given.place(), message);
        message.climbRate = ifGiven(given.place().climb_rate() != 0, given.place().climb_rate());
        return Kind::Place;
    }
    if (given.has_set()) {
        message.fields = fieldsOf(given.set());
        return Kind::Set;
    }
    if (given.has_send()) {
        message.other = given.send().to();
        message.text = given.send().text();
        message.fields = fieldsOf(given.send().data());
        return Kind::Send;
    }
    message.text = given.note();
    return given.has_note()
               ? Kind::Note
               : throw std::invalid_argument("the Message for '" + wellFormed(given.entity().substr(0, kLongestQuote)) +
                                             "' has no known verb or domain; claim, release and remove must be true");
}

}  // namespace

EntityFilter::EntityFilter(const v1::Interest& interest)
    : names_(interest.names().begin(), interest.names().end()),
      sides_(interest.sides().begin(), interest.sides().end()),
      types_(interest.types().begin(), interest.types().end()) {
    constexpr std::size_t kLongestList = 10'000;
    if (std::max({names_.size(), sides_.size(), types_.size()}) > kLongestList) {
        throw std::invalid_argument("a list of an Interest may have at most 10,000 entries");
    }
    all_ = interest.all() || (interest.has_area() && names_.empty() && sides_.empty() && types_.empty());
    if (interest.has_area()) {
        const v1::Position& centre = interest.area().centre();
        radius_ = interest.area().radius();
        const bool sound = std::abs(centre.lat()) <= 90 && std::abs(centre.lon()) <= 180 &&
                           std::isfinite(centre.alt()) && radius_ >= 0;
        if (!sound) {
            throw std::invalid_argument("an Area needs a centre on the earth, and a radius from 0");
        }
        centre_ = toCentred({centre.lat(), centre.lon(), centre.alt()});
    }
}

bool EntityFilter::picks(const Identity& who) const {
    return names_.contains(who.name) ||
           (who.id != kWorldEntity && (all_ || sides_.contains(who.side) || types_.contains(who.type)));
}

bool EntityFilter::covers(const World& world, std::uint32_t index) const {
    return !centre_ || index == kWorldEntity.index || length(world.bodies().positions()[index] - *centre_) <= radius_;
}

void writeIdentity(const Identity& who, std::string_view node, v1::Identity& out) {
    out.set_name(wellFormed(who.name));
    out.set_side(wellFormed(who.side));
    out.set_type(wellFormed(who.type));
    out.set_domain(static_cast<v1::Domain>(who.domain));
    out.set_node(wellFormed(std::string(node)));
}

void writeMotion(const World& world, std::uint32_t index, const EntityState& state, v1::Motion& out) {
    const Leg& leg = world.bodies().legs()[index];
    out.set_time(world.time().ticks());
    out.set_lat(state.position.lat);
    out.set_lon(state.position.lon);
    out.set_alt(state.position.alt);
    out.set_speed(state.speed);
    out.set_heading(state.heading);
    out.set_climb_rate(leg.climbRate);
    out.set_turn_rate(leg.turnRate);
    out.set_acceleration(leg.acceleration);
}

void writeValues(const std::vector<Field>& fields, v1::Values& out) {
    for (const Field& field : fields) {
        writeValue(field.name, field.value, *out.add_values());
    }
}

void writeLine(const LogLine& line, v1::LogLine& out) {
    out.set_time(line.time.ticks());
    out.set_kind(std::string(logKindName(line.kind)));
    out.set_entity(wellFormed(line.name));
    out.set_other(wellFormed(line.other));
    out.set_text(wellFormed(line.text));
}

void writeSnapshot(const Scenario& scenario, v1::Snapshot& out) {
    out.set_scenario(wellFormed(scenario.name));
    out.set_step(scenario.step.ticks());
    out.set_seed(scenario.seed);
    if (scenario.duration) {
        out.set_duration(scenario.duration->ticks());
    }
}

void writeRefusal(std::uint64_t sequence, const NodeRefusal& refusal, v1::Refusal& out) {
    out.set_sequence(sequence);
    out.set_message(refusal.index);
    out.set_reason(wellFormed(refusal.reason));
}

std::vector<NodeMessage> messagesOf(const v1::Answer& answer) {
    std::vector<NodeMessage> messages;
    messages.reserve(answer.messages_size());
    for (const v1::Message& given : answer.messages()) {
        NodeMessage& message = messages.emplace_back(NodeMessage{.entity = given.entity()});
        message.kind = readVerb(given, message);
    }
    return messages;
}

void answerQuery(const v1::QueryRequest& request, const Playhead& playhead, v1::QueryReply& reply) {
    constexpr int kMostEntities = 100'000;
    constexpr int kMostFields = 100;
    if (request.fields_size() > kMostFields) {
        throw std::invalid_argument("a query may ask for at most 100 fields");
    }
    const EntityFilter filter(request.entities());
    const World& world = playhead.world();
    for (std::uint32_t index = 0; index < world.roster().size() && request.has_entities(); ++index) {
        const Identity& who = world.roster()[index];
        if (!who.alive || !filter.picks(who) || !filter.covers(world, index)) {
            continue;
        }
        if (reply.entities_size() == kMostEntities) {
            throw std::invalid_argument("a query may pick at most 100,000 entities");
        }
        v1::Entity& entity = *reply.add_entities();
        entity.set_id(index);
        writeIdentity(who, nodeOf(world, who.id), *entity.mutable_identity());
        if (who.id != kWorldEntity) {
            writeMotion(world, index, world.state(who.id), *entity.mutable_motion());
        }
        writeValues(world.attributes(who.id), *entity.mutable_attributes());
        for (const std::string& name : request.fields()) {
            if (const std::optional<Field> field = world.field(who.id, name)) {
                writeValue(name, field->value, *entity.mutable_fields()->add_values());
            }
        }
    }
    const std::vector<Scenario::Measure>& measures = playhead.run().scenario().measures;
    for (std::size_t index = 0; index < measures.size() && request.measures(); ++index) {
        if (const std::optional<Value> value = playhead.run().measureSoFar(index)) {
            writeValue(measures[index].name, *value, *reply.mutable_measures()->add_values());
        }
    }
    if (request.fingerprint()) {
        reply.set_fingerprint(world.fingerprint());
    }
}

}  // namespace sandtable
