// What a form is about: one piece with what its type gives it, or else the scenario itself. It reads and writes parts
// as if each were written out in full. It lasts until the document's next change. For the window's thread.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/editing/layout.h"

namespace sandtable {

class Document;

/// With the index 0 put in wherever one thing alone stands for a list.
Path indexedPath(const Path& path);

/// The key whose value may stand for the whole map here, as a position does for a waypoint. Empty if there is none.
std::string_view briefKeyAt(const Path& holder);

class FormSubject {
public:
    /// Of the scenario if `piece` is null.
    FormSubject(const Document& document, const Piece* piece);

    const Draft& draft() const;
    const Layout& layout() const;
    const Piece* piece() const { return piece_ ? &*piece_ : nullptr; }
    const Path& base() const { return base_; }
    bool is(Piece::Kind kind) const { return piece_ && piece_->kind == kind; }

    /// The path below the piece; or all of it, if it leads elsewhere.
    std::string id(const Path& path) const;

    /// Where the value is written, which for the brief form of a map is the map's own place.
    Path writtenAt(const Path& path) const;

    /// Each is null if there is nothing, and `node` is the first of the other two.
    const Node* own(const Path& path) const;
    const Node* inherited(const Path& path) const;
    const Node* node(const Path& path) const;

    /// What the type has there, even if the piece has its own.
    const Node* ofType(const Path& path) const;

    std::string text(const Path& path) const;
    std::vector<Path> items(const Path& list) const;
    std::vector<std::string> keys(const Path& map) const;

    /// Whose actions stand at the path.
    FormSubject actorAt(const Path& path) const;
    bool actsAsWorld(const Path& path) const;

    /// What a field here may name, such as zones or messages.
    std::vector<std::string> namesFor(const Path& path) const;
    std::vector<std::string> sensorNames() const;
    std::vector<std::string> entityNames() const;
    std::vector<std::string> timerNames() const;

    // A list or map of the type's is first copied into the piece, whose own replaces it. Each throws Refusal.

    void write(Draft& draft, const Path& path, const std::string& yaml) const;
    Path append(Draft& draft, const Path& list, const std::string& yaml) const;
    void rename(Draft& draft, const Path& path, const std::string& name) const;

    /// What holds it stays, even empty, wherever its absence would mean something else.
    void remove(Draft& draft, const Path& path) const;

private:
    Path below(const Path& path) const;
    bool isBrief(const Path& holder) const;
    void adopt(Draft& draft, const Path& path) const;
    std::vector<std::string> valuesOf(std::initializer_list<std::string_view> keys) const;

    const Document* document_;
    std::optional<Piece> piece_;
    Path base_;
    std::vector<Draft> lineage_;  ///< The keys of its type, of that one's type, and so on.
};

}  // namespace sandtable
