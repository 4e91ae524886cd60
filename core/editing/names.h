// Gives names to the pieces of a draft, and keeps what cites them in step. For one thread at a time.
#pragma once

#include <string>

#include "core/editing/layout.h"

namespace sandtable {

/// The first of "STEM 1", "STEM 2" and so on that no entity, zone or place has, and that is not in `alsoTaken`. A
/// number at the end of `stem` is dropped first.
std::string freeName(const Layout& layout, std::string stem, const std::vector<std::string>& alsoTaken = {});

bool isNameTaken(const Layout& layout, const std::string& name);

/// Wherever a part within `within` cites the piece, also as a quoted name in an expression, it then cites `name`.
void recite(Draft& draft, const Path& within, const Piece& piece, const std::string& name);

/// An entity, zone, place, type or event, and all that cites it. Returns its path, which for a place or type changes.
/// Throws Refusal if the name is empty or taken.
Path renamePiece(Draft& draft, const Layout& layout, const Piece& piece, const std::string& name);

}  // namespace sandtable
