#include "core/editing/author.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/editing/grammar.h"
#include "core/editing/names.h"
#include "core/editing/typesetter.h"
#include "core/editing/wording.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

Stencil common(std::string type, Domain domain, std::string_view keys) {
    return {std::move(type), "blue", domain, std::string(keys)};
}

std::string capitalised(std::string word) {
    if (!word.empty() && word.front() >= 'a' && word.front() <= 'z') {
        word.front() = static_cast<char>(word.front() - 'a' + 'A');
    }
    return word;
}

Path addZone(Draft& draft, const Layout& layout, const std::string& key, const std::string& shape) {
    const Path zone = draft.append(Path("zones"), "name: " + freeName(layout, "Zone"));
    draft.set(zone / key, shape);
    return zone;
}

/// Wherever a point cites one of these pieces, it gets the piece's coordinates.
void writeOutCitations(Draft& draft, const std::vector<const Piece*>& pieces, const std::vector<Path>& doomed) {
    std::map<std::string, std::string> points;
    for (const Piece* piece : pieces) {
        const bool atOnePoint = piece->kind == Piece::Kind::Place || piece->radius;
        if (atOnePoint && !piece->corners.empty() && !piece->corners.front().loose) {
            const Corner& corner = piece->corners.front();
            points[piece->name] = exactPointText(corner.point, draft.node(corner.path));
        }
    }
    std::vector<std::pair<Path, std::string>> values;
    visitScalars(draft, {}, [&](const Path& path, std::string_view shape, const Node& node) {
        if (points.contains(node.text) && mayName(Named::Place, path, shape) &&
            std::ranges::none_of(doomed, [&](const Path& each) { return path.within(each); })) {
            values.emplace_back(path, points[node.text]);
        }
    });
    draft.setAll(values);
}

}  // namespace

std::string blankScenario(const std::string& name) {
    return fmt::format("format: 1\nname: {}\nduration: 1 h\n", yamlText(name));
}

std::string scenarioRound(const Scenario& lone) {
    const std::filesystem::path file(lone.file);
    Draft draft(fmt::format("format: 1\nname: {}\n", yamlText(file.stem().string())));
    const bool areas = lone.tracks.empty() && lone.entities.empty() && !lone.zones.empty();
    const Path source = draft.append(Path(areas ? "zones" : "tracks"), "file: " + yamlText(file.filename().string()));
    for (const auto& [name, value] : lone.options.reading) {
        const std::size_t dot = name.find('.');
        const std::string outer = name.substr(0, dot);
        draft.set(dot == std::string::npos ? source / outer : source / outer / name.substr(dot + 1),
                  outer == "columns" || outer == "name" ? yamlText(value) : value);
    }
    return draft.text();
}

std::vector<Stencil> stencilsFor(const Layout& layout) {
    std::vector<Stencil> all = layout.types;
    for (Stencil each :
         {common("ship", Domain::Sea, "{domain: sea, side: blue, speed: 14 kn}"),
          common("boat", Domain::Sea, "{domain: sea, side: blue, speed: 25 kn}"),
          common("aircraft", Domain::Air, "{domain: air, side: blue, speed: 250 kn, altitude: 10000 ft}"),
          common("helicopter", Domain::Air, "{domain: air, side: blue, speed: 120 kn, altitude: 1000 ft}"),
          common("vehicle", Domain::Land, "{domain: land, side: blue, speed: 50 km/h}"),
          common("walker", Domain::Land, "{domain: land, side: blue, speed: 5 km/h}"),
          common("station", Domain::Fixed, "{domain: fixed, side: blue}"),
          common("radar", Domain::Fixed,
                 "{domain: fixed, side: blue, sensors: [{name: radar, range: 20 km, every: 5 s}]}")}) {
        if (std::ranges::find(all, each.type, &Stencil::type) == all.end()) {
            all.push_back(std::move(each));
        }
    }
    return all;
}

Path placeEntity(Draft& draft, const Layout& layout, const Stencil& stencil, const std::string& side,
                 const Target& target, double grain) {
    if (std::ranges::find(layout.types, stencil.type, &Stencil::type) == layout.types.end()) {
        draft.set(Path("types") / stencil.type, stencil.keys);
    }
    return draft.append(
        Path("entities"),
        fmt::format("name: {}\ntype: {}\n{}position: {}", yamlText(freeName(layout, capitalised(stencil.type))),
                    yamlText(stencil.type),
                    side.empty() || side == stencil.side ? "" : "side: " + yamlText(side) + "\n", target.text(grain)));
}

Path addPlace(Draft& draft, const Layout& layout, const GeoPoint& point, double grain) {
    const Path path = Path("places") / freeName(layout, "Place");
    draft.set(path, Target{point}.text(grain));
    return path;
}

Path addCircle(Draft& draft, const Layout& layout, const Target& centre, double radius, double grain) {
    return addZone(
        draft, layout, "circle",
        fmt::format("{{center: {}, radius: {}}}", centre.text(grain), lengthText(std::max(radius, grain), grain)));
}

Path addPolygon(Draft& draft, const Layout& layout, const std::vector<Target>& corners, double grain) {
    if (corners.size() < 3) {
        throw Refusal("A polygon needs three corners.");
    }
    std::vector<std::string> points;
    points.reserve(corners.size());
    for (const Target& corner : corners) {
        points.push_back(corner.text(grain));
    }
    return addZone(draft, layout, "polygon", listText(points, false));
}

void erase(Draft& draft, const Layout& layout, const std::vector<Path>& paths) {
    std::vector<Path> doomed;
    std::set<const Piece*> pieces;
    std::map<const Piece*, std::vector<Path>> corners;
    for (const Path& path : paths) {
        const Piece* piece = layout.pieceAt(path);
        const Corner* corner = layout.cornerAt(path);
        if (corner && (corner->kind == Corner::Kind::Waypoint || corner->kind == Corner::Kind::Vertex)) {
            corners[piece].push_back(corner->path);
        } else if (corner || (piece && piece->path == path)) {
            pieces.insert(piece);
            doomed.push_back(piece->path);
        } else {
            doomed.push_back(path);
        }
    }
    for (const Piece& event : layout.pieces) {
        if (!event.owner.empty() && pieces.contains(layout.entityNamed(event.owner))) {
            doomed.push_back(event.path);
        }
    }
    for (const auto& [piece, own] : corners) {
        if (!pieces.contains(piece)) {
            removeCorners(draft, *piece, own);
        }
    }
    writeOutCitations(draft, {pieces.begin(), pieces.end()}, doomed);
    draft.removeAll(std::move(doomed));
}

void rebase(Draft& draft, const std::filesystem::path& from, const std::filesystem::path& to) {
    std::vector<std::pair<Path, std::string>> values;
    std::set<const Node*> seen;
    visitScalars(draft, {}, [&](const Path& cited, std::string_view shape, const Node& /*node*/) {
        const std::string_view key = keyAt(cited) ? keyAt(cited)->name : "";
        const bool namesFile = cited[0].key == "include" || key == "file" || key == "lua_file" || key == "basemap" ||
                               shape == "terrain" || shape == "overlay" || shape == "track";
        const Node& node = *draft.resolved(cited);
        if (!namesFile || !node.isScalar() || node.isNull() || !seen.insert(&node).second) {
            return;
        }
        const Path path = &node == draft.node(cited) ? cited : Path("parameters") / draft.scalar(cited).substr(1);
        const std::filesystem::path name(node.text);
        if (name.is_relative() && !node.text.starts_with('$')) {
            const std::string moved = std::filesystem::proximate(from / name, to).generic_string();
            values.emplace_back(path, yamlTextLike(moved, draft.source(path)));
        }
    });
    draft.setAll(values);
}

}  // namespace sandtable
