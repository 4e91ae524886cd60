#include "core/editing/layout.h"

#include <algorithm>
#include <charconv>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/geo/wgs84.h"
#include "core/geo/zone.h"
#include "core/kernel/limits.h"
#include "core/scenario/loading.h"

namespace sandtable {
namespace {

/// Reads a draft with the loader's own parts, so that the two never differ on where something is.
class Surveyor {
public:
    Surveyor(const Draft& draft, const Scenario* loaded, Layout& layout)
        : layout_(layout), loading_(annex_, FileSource()) {
        if (loaded && loaded->definitions) {
            takeIncluded(*loaded);
        }
        const Node& written = *draft.node({});
        for (const Node::Entry& entry : loading_.entries(written.find("parameters"))) {
            if (!loaded || !loaded->options.parameters.contains(entry.key->text)) {
                loading_.parameters[entry.key->text] = loading_.substitute(entry.value);
            }
        }
        root_ = loading_.substitute(std::make_shared<Node>(written));
        for (const Node::Entry& entry : loading_.entries(root_->find("places"))) {
            loading_.places[entry.key->text] = entry.value.get();
        }
        for (const Node::Entry& entry : loading_.entries(root_->find("types"))) {
            loading_.types[entry.key->text] = entry.value.get();
        }
    }

    void survey() {
        for (const Node::Entry& entry : loading_.entries(root_->find("types"))) {
            equip(add(Piece::Kind::Type, Path("types") / entry.key->text, entry.key->text), *entry.value);
        }
        eachOf("zones", &Surveyor::zone);
        for (const Node::Entry& entry : loading_.entries(root_->find("places"))) {
            Piece& piece = add(Piece::Kind::Place, Path("places") / entry.key->text, entry.key->text);
            addCorner(piece, Corner::Kind::Place, piece.path, entry.value.get());
        }
        eachOf("entities", &Surveyor::entity);
        eachOf("tracks", &Surveyor::track);
        eachOf("events", &Surveyor::event);
        for (const auto& [name, node] : loading_.types) {
            Piece type;
            equip(type, *node);
            layout_.types.push_back({name, type.side, type.domain, flowText(*node)});
        }
        for (const auto& [name, node] : loading_.places) {
            Piece place;
            addCorner(place, Corner::Kind::Place, {}, node);
            if (!place.corners.empty() && !place.corners.front().loose) {
                layout_.landmarks[name] = place.corners.front().point;
            }
        }
        layout_.places = keysOf(loading_.places);
        layout_.zones = keysOf(loading_.zones);
        layout_.parameters = keysOf(loading_.parameters);
    }

private:
    void takeIncluded(const Scenario& loaded) {
        const Definitions& known = *loaded.definitions;
        const auto isOwn = [&](const auto& named) { return *named.second->file == loaded.file; };
        static_cast<Definitions&>(loading_) = known;
        std::erase_if(loading_.types, isOwn);
        std::erase_if(loading_.places, isOwn);
        loading_.parameters = known.parameterValues;
    }

    static std::string textOf(const Node* node) { return node && !node->isNull() ? node->text : std::string(); }

    Piece& add(Piece::Kind kind, Path path, std::string name) {
        return layout_.pieces.emplace_back(Piece{kind, std::move(path), std::move(name)});
    }

    void eachOf(std::string_view key, void (Surveyor::*read)(const Path&, const Node&)) {
        const Node* list = root_->find(key);
        if (list && list->isMap()) {
            (this->*read)(Path(key) / 0, *list);
        }
        for (std::size_t index = 0; list && index < list->items.size(); ++index) {
            if (list->items[index]->isMap()) {
                (this->*read)(Path(key) / index, *list->items[index]);
            }
        }
    }

    Mapping equip(Piece& piece, const Node& node) {
        const Mapping own = loading_.mapping(&node, "entity-keys");
        Mapping keys = withType(loading_, own);
        piece.side = textOf(keys["side"]);
        piece.domain = readDomain(loading_, keys["domain"]);
        for (const Node::Entry& entry : keys.entries()) {
            if (!node.find(entry.key->text)) {
                piece.inherited.emplace_back(entry.key->text, flowText(*entry.value));
            }
        }
        return keys;
    }

    void addCorner(Piece& piece, Corner::Kind kind, const Path& path, const Node* node) {
        if (!node || node->isNull()) {
            return;
        }
        auto point = std::make_shared<Node>(*node);
        std::erase_if(point->entries,
                      [](const Node::Entry& entry) { return !section("position").find(entry.key->text); });
        loading_.faults.clear();
        const Spot spot = readSpot(loading_, *point, {});
        Corner corner{kind, path};
        for (const Node* base = node; base;
             base = base->find("position") ? base->find("position") : base->find("from")) {
            corner.anchor = base->text;
        }
        std::optional<GeoPoint> origin;
        if (spot.within) {
            origin = spot.within->centre();
            corner.loose = true;
        } else if (const auto leader = spot.entity ? starts_.find(spot.entity->name) : starts_.end();
                   leader != starts_.end()) {
            origin = leader->second;
        } else if (const Spot base{spot.lat, spot.lon}; !spot.entity && base.fixed()) {
            origin = fixedPoint(base);
        }
        const Spot offset{.range = spot.range, .bearing = spot.bearing};
        if (!origin || !offset.fixed() || !loading_.faults.empty()) {
            return;
        }
        Spot whole{Amount::of(origin->lat), Amount::of(origin->lon), spot.alt, {}, {}, spot.range, spot.bearing};
        if (!whole.fixed()) {
            whole.alt.reset();
        }
        corner.point = fixedPoint(whole);
        corner.origin = spot.range ? origin : std::nullopt;
        piece.corners.push_back(std::move(corner));
    }

    void addCorners(Piece& piece, Corner::Kind kind, const Path& path, const Node* list) {
        if (list && (!list->isList() || (kind == Corner::Kind::Waypoint && isLonePoint(*list)))) {
            return addCorner(piece, kind, path, list);
        }
        for (std::size_t index = 0; list && index < list->items.size(); ++index) {
            addCorner(piece, kind, path / index, list->items[index].get());
        }
    }

    void zone(const Path& path, const Node& node) {
        Piece& piece = add(Piece::Kind::Zone, path, textOf(node.find(node.find("name") ? "name" : "file")));
        if (node.find("file")) {
            return;
        }
        if (const Node* circle = node.find("circle")) {
            addCorner(piece, Corner::Kind::Centre, path / "circle" / "center", circle->find("center"));
            piece.radius = loading_.number(circle->find("radius"), kSize);
        }
        addCorners(piece, Corner::Kind::Vertex, path / "polygon", node.find("polygon"));
        piece.closed = node.find("polygon") != nullptr;
        loading_.zones.erase(piece.name);
        readZone(loading_, node);
    }

    void entity(const Path& path, const Node& node) {
        Piece& piece = add(Piece::Kind::Entity, path, {});
        const Mapping keys = equip(piece, node);
        piece.name = textOf(keys["name"]);
        piece.count = loading_.whole(keys["count"], 0, static_cast<std::int64_t>(limits().entities));
        if (piece.name.empty()) {
            const std::string stem = keys["type"] ? keys["type"]->text : "entity";
            const std::uint64_t before = std::exchange(numbered_[stem], numbered_[stem] + piece.count.value_or(1));
            piece.name = piece.count ? stem : stem + "-" + std::to_string(before + 1);
        }
        if (keys["position"]) {
            addCorner(piece, Corner::Kind::Start, path / "position", keys["position"]);
        } else if (const auto area = keys["within"] ? findZone(loading_, *keys["within"]) : nullptr) {
            piece.corners.push_back({Corner::Kind::Start, path / "within", area->centre(), area->name(), {}, true});
        }
        if (!piece.corners.empty()) {
            starts_[piece.name] = piece.corners.front().point;
        }
        addCorners(piece, Corner::Kind::Waypoint, path / "route", keys["route"]);
        piece.closed = loading_.flag(keys["loop"]);
    }

    void track(const Path& path, const Node& node) {
        equip(add(Piece::Kind::Track, path, textOf(node.find("file"))), node);
    }

    void event(const Path& path, const Node& node) {
        const std::string owner = textOf(node.find("entity"));
        add(Piece::Kind::Event, path, textOf(node.find("name"))).owner = owner == "world" ? "" : owner;
    }

    Layout& layout_;
    Scenario annex_;
    Loading loading_;
    NodePtr root_;
    std::map<std::string, GeoPoint> starts_;
    std::map<std::string, std::uint64_t> numbered_;
};

}  // namespace

std::string Piece::inheritedValue(std::string_view key) const {
    const auto found = std::ranges::find_if(inherited, [&](const auto& entry) { return entry.first == key; });
    return found == inherited.end() ? std::string() : found->second;
}

Layout::Layout(const Draft& draft, const Scenario* loaded) {
    try {
        if (draft.wellFormed()) {
            Surveyor(draft, loaded, *this).survey();
        }
    } catch (const BadInput&) {
        pieces.clear();  // It passes a limit, as the loader will say.
    }
}

const Piece* Layout::pieceAt(const Path& path) const {
    // Of a list that is one thing alone, the text's own path has no index.
    const bool lone = path.size() > 1 && path[1].isKey() && shapeAt(path.first(1)).starts_with("list:");
    const auto found = std::ranges::find(pieces, lone ? path.first(1) / 0 : path.first(2), &Piece::path);
    return found == pieces.end() ? nullptr : &*found;
}

const Corner* Layout::cornerAt(const Path& path) const {
    const Piece* piece = pieceAt(path);
    if (!piece) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(piece->corners, [&](const Corner& each) { return path.within(each.path); });
    return found == piece->corners.end() ? nullptr : &*found;
}

const Piece* Layout::entityNamed(std::string_view name) const {
    const std::size_t dash = name.rfind('-');
    std::uint64_t number = 0;
    if (dash != std::string_view::npos) {
        std::from_chars(name.data() + dash + 1, name.data() + name.size(), number);
    }
    const auto found = std::ranges::find_if(pieces, [&](const Piece& piece) {
        return piece.kind == Piece::Kind::Entity &&
               (piece.count ? number > 0 && number <= *piece.count && piece.name == name.substr(0, dash)
                            : piece.name == name);
    });
    return found == pieces.end() ? nullptr : &*found;
}

}  // namespace sandtable
