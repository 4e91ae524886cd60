// Adds pieces to a draft, under names that are free, and takes them out. `grain` is how finely the user can point, in
// metres. Each call throws Refusal, and may then have made a part of its change. For one thread at a time.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/editing/reshape.h"

namespace sandtable {

/// What a new scenario starts as.
std::string blankScenario(const std::string& name);

/// A scenario that names the track file which `lone` was read from, with the same settings, for that file's folder.
std::string scenarioRound(const Scenario& lone);

/// The scenario's types, and then the common ones whose names it has not taken.
std::vector<Stencil> stencilsFor(const Layout& layout);

/// The type is written too, if the scenario lacks it. Without a `side`, the entity has its type's.
Path placeEntity(Draft& draft, const Layout& layout, const Stencil& stencil, const std::string& side,
                 const Target& target, double grain);
Path addPlace(Draft& draft, const Layout& layout, const GeoPoint& point, double grain);
Path addCircle(Draft& draft, const Layout& layout, const Target& centre, double radius, double grain);
Path addPolygon(Draft& draft, const Layout& layout, const std::vector<Target>& corners, double grain);

/// Pieces, corners and any other parts. An entity's events go with it. Points that were given by a piece that goes are
/// written out.
void erase(Draft& draft, const Layout& layout, const std::vector<Path>& paths);

/// For a text that moves to another folder: the files that it names by relative paths stay the same files.
void rebase(Draft& draft, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace sandtable
