// The bytes of a recording's checks and blobs. A blob is MessagePack, packed with zstd.
#include "core/playback/recording/format.h"

#include <bit>

#include <nlohmann/json.hpp>

#include "core/formats/archive.h"
#include "core/formats/map_file.h"
#include "core/kernel/limits.h"
#include "core/playback/recording/sample.h"
#include "core/scenario/load.h"
#include "core/world/world.h"

namespace sandtable {
namespace {

using Json = nlohmann::json;

std::string blobOf(const Json& json) {
    std::string bytes;
    Json::to_msgpack(json, bytes);
    return packed(bytes);
}

/// The library reads MessagePack by recursion, and has no limit of its own.
struct DepthCheck : nlohmann::detail::json_sax_acceptor<Json> {
    static constexpr int kDeepest = 32;

    bool start_object(std::size_t /*size*/) { return ++depth <= kDeepest; }
    bool start_array(std::size_t /*size*/) { return ++depth <= kDeepest; }
    bool end_object() { return --depth >= 0; }
    bool end_array() { return --depth >= 0; }

    int depth = 0;
};

Json jsonIn(std::string_view blob) {
    const std::string bytes = unpacked(blob);
    DepthCheck check;
    if (!Json::sax_parse(bytes, &check, Json::input_format_t::msgpack)) {
        throw std::runtime_error("packed data is damaged");
    }
    return Json::from_msgpack(bytes);
}

Json jsonOf(const Value& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Json jsonOf(const std::optional<Time>& time) {
    return time ? Json(time->ticks()) : Json();
}

Value valueIn(const Json& json) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    return json.is_string() ? Value(json.get<std::string>()) : Value(json.get<double>());
}

std::optional<Time> timeIn(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(Time::fromTicks(json.get<std::int64_t>()));
}

Json jsonOf(const std::vector<GeoPoint>& points) {
    Json list = Json::array();
    std::ranges::for_each(points, [&](const GeoPoint& point) { list.push_back({point.lat, point.lon}); });
    return list;
}

Json jsonOf(const std::vector<Shape::Part>& parts) {
    Json list = Json::array();
    for (const Shape::Part& part : parts) {
        Json& rings = list.emplace_back(Json::array());
        std::ranges::for_each(part, [&](const auto& ring) { rings.push_back(jsonOf(ring)); });
    }
    return list;
}

std::vector<GeoPoint> pointsIn(const Json& json) {
    std::vector<GeoPoint> points;
    std::ranges::for_each(json, [&](const Json& point) { points.push_back({point.at(0), point.at(1)}); });
    return points.empty() ? throw std::runtime_error("a shape has no points") : points;
}

std::vector<Shape::Part> partsIn(const Json& json) {
    std::vector<Shape::Part> parts;
    for (const Json& rings : json) {
        parts.push_back({pointsIn(rings.at(0))});
        std::transform(rings.begin() + 1, rings.end(), std::back_inserter(parts.back()), pointsIn);
    }
    return parts;
}

template <class Enum>
Enum enumIn(const Json& json, Enum last) {
    return static_cast<Enum>(std::min(json.get<unsigned>(), static_cast<unsigned>(last)));
}

}  // namespace

FrameCheck checkOf(const World& world) {
    constexpr std::size_t kRowsPerFrame = 8;
    const std::size_t stride = (world.roster().size() + world.scheduler().queue().size()) / kRowsPerFrame;
    // A power of two, so that a world whose size keeps changing still meets its turn.
    const Digests digests = world.frame() % std::bit_ceil(stride) == 0 ? world.digests() : world.histories();
    FrameCheck check{};
    for (std::size_t part = 0; part < digests.size(); ++part) {
        check[2 * part] = static_cast<char>(digests[part]);
        check[2 * part + 1] = static_cast<char>(digests[part] >> 8);
    }
    return check;
}

std::string encodePosts(const Posts& posts) {
    Json rows = Json::array();
    for (const auto& [time, post] : posts) {
        rows.push_back(Json::array({time.ticks(), Json::binary(std::vector<std::uint8_t>(post.begin(), post.end()))}));
    }
    return blobOf(rows);
}

Posts decodePosts(std::string_view bytes) {
    Posts posts;
    for (const Json& row : jsonIn(bytes)) {
        const auto& post = row.at(1).get_binary();
        posts.emplace_back(Time::fromTicks(row.at(0)), std::string(post.begin(), post.end()));
    }
    return posts;
}

std::string encodeSetting(const Setting& setting, const LoadOptions& options) {
    Json zones = Json::array();
    for (const Setting::Zone& zone : setting.zones) {
        zones.push_back({{"name", zone.name}, {"outline", jsonOf(zone.outline)}, {"parts", jsonOf(zone.parts)}});
    }
    Json overlays = Json::array();
    for (const Shape& shape : setting.overlays) {
        overlays.push_back(
            {{"name", shape.name}, {"kind", static_cast<int>(shape.kind)}, {"parts", jsonOf(shape.parts)}});
    }
    Json extent = Json::array();
    for (const Vec3& point : setting.extent) {
        extent.push_back({point.x, point.y, point.z});
    }
    return blobOf({{"name", setting.name},
                   {"description", setting.description},
                   {"file", setting.file},
                   {"seed", setting.seed},
                   {"step", setting.step.ticks()},
                   {"end", jsonOf(setting.end)},
                   {"start", jsonOf(setting.start)},
                   {"until", jsonOf(options.until)},
                   {"parameters", options.parameters},
                   {"reading", options.reading},
                   {"basemap", setting.basemap ? setting.basemap->path : ""},
                   {"zones", std::move(zones)},
                   {"overlays", std::move(overlays)},
                   {"extent", std::move(extent)}});
}

void decodeSetting(std::string_view bytes, Setting& setting, LoadOptions& options) {
    const Json json = jsonIn(bytes);
    setting = {.name = json.at("name"),
               .description = json.at("description"),
               .file = json.at("file"),
               .seed = json.at("seed"),
               .step = Time::fromTicks(json.at("step")),
               .end = timeIn(json.at("end")),
               .start = timeIn(json.at("start"))};
    if (setting.step <= Time() || setting.end.value_or(Time()) < Time()) {
        throw std::runtime_error("its step or its end is impossible");
    }
    for (const Json& zone : json.at("zones")) {
        setting.zones.push_back({zone.at("name"), pointsIn(zone.at("outline")), partsIn(zone.at("parts"))});
    }
    for (const Json& shape : json.at("overlays")) {
        setting.overlays.push_back(
            {shape.at("name"), enumIn(shape.at("kind"), Shape::Kind::Area), partsIn(shape.at("parts"))});
    }
    for (const Json& point : json.at("extent")) {
        setting.extent.push_back({point.at(0), point.at(1), point.at(2)});
    }
    if (const std::string basemap = json.value("basemap", ""); !basemap.empty()) {
        setting.basemap = std::make_shared<MapFile>(MapFile{basemap, options.archive});
    }
    options.step = setting.step;
    options.seed = setting.seed;
    options.until = timeIn(json.at("until"));
    json.at("parameters").get_to(options.parameters);
    json.at("reading").get_to(options.reading);
}

std::string encodeSummary(const Sample::Summary& summary) {
    Json measures = Json::array();
    for (const Measurement& measure : summary.measures) {
        measures.push_back(Json::array({measure.name, measure.value ? jsonOf(*measure.value) : Json()}));
    }
    return blobOf({{"fingerprint", summary.fingerprint},
                   {"events", summary.events},
                   {"pending", summary.pending},
                   {"stopped", summary.stopped ? Json(*summary.stopped) : Json()},
                   {"measures", std::move(measures)}});
}

Sample::Summary decodeSummary(std::string_view bytes) {
    const Json json = jsonIn(bytes);
    Sample::Summary summary{
        .fingerprint = json.at("fingerprint"), .events = json.at("events"), .pending = json.at("pending")};
    if (!json.at("stopped").is_null()) {
        summary.stopped = json.at("stopped").get<std::string>();
    }
    for (const Json& measure : json.at("measures")) {
        summary.measures.push_back(
            {measure.at(0), measure.at(1).is_null() ? std::nullopt : std::optional(valueIn(measure.at(1)))});
    }
    return summary;
}

std::string encodeEntities(const std::vector<Sample::Entity>& entities) {
    Json rows = Json::array();
    for (const auto& [who, state, attributes] : entities) {
        Json fields = Json::array();
        for (const Field& field : attributes) {
            fields.push_back(Json::array({field.name, jsonOf(field.value), static_cast<int>(field.dimension)}));
        }
        rows.push_back(Json::array({who.id.packed(), who.name, who.side, who.type, static_cast<int>(who.domain),
                                    who.born.ticks(), state.position.lat, state.position.lon, state.position.alt,
                                    state.speed, state.heading, std::move(fields)}));
    }
    return blobOf(rows);
}

std::vector<Sample::Entity> decodeEntities(std::string_view bytes) {
    std::vector<Sample::Entity> entities;
    for (const Json& row : jsonIn(bytes)) {
        Sample::Entity entity{.who = {.id = EntityId::unpack(row.at(0)),
                                      .name = row.at(1),
                                      .side = row.at(2),
                                      .type = row.at(3),
                                      .domain = enumIn(row.at(4), Domain::Fixed),
                                      .alive = true,
                                      .born = Time::fromTicks(row.at(5))},
                              .state = {{row.at(6), row.at(7), row.at(8)}, row.at(9), row.at(10)}};
        for (const Json& field : row.at(11)) {
            entity.attributes.push_back({field.at(0), valueIn(field.at(1)), enumIn(field.at(2), Dimension::TurnRate)});
        }
        const std::uint32_t index = entity.who.id.index;
        if (entities.empty() ? index != 0 : index <= entities.back().who.id.index || index > 16 * limits().entities) {
            throw std::runtime_error("the entities of a sample are out of order");
        }
        entities.push_back(std::move(entity));
    }
    if (entities.empty()) {
        throw std::runtime_error("a sample has no world");
    }
    return entities;
}

}  // namespace sandtable
