// A scenario's text while it is edited. An edit changes only the characters concerned, so comments, order, layout and
// line ends survive. For one thread at a time.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/editing/path.h"
#include "core/editing/syntax.h"
#include "core/scenario/yaml_tree.h"

namespace sandtable {

/// Why an edit cannot be made, in words for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The shortest one that turns `before` into `after`. It cuts no character, and no line end, in two.
Splice spliceBetween(std::string_view before, std::string_view after);

/// As in a scenario, one thing alone counts as a list of one: index 0 of it is the thing itself.
class Draft {
public:
    explicit Draft(std::string text = {}) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }

    /// Whether it is YAML, and empty or a map. Otherwise it has no nodes, and refuses all edits.
    bool wellFormed() const { return node({}) != nullptr; }

    /// Aliases and merge keys are followed, and so is a $NAME on the way, but not one at the end. Null if there is no
    /// such part. It lasts until the next edit.
    const Node* node(const Path& path) const;

    /// The same, but a $NAME at the end is followed too.
    const Node* resolved(const Path& path) const;

    /// A scalar's value, or nothing.
    std::string scalar(const Path& path) const;

    /// The items of a list.
    std::size_t count(const Path& path) const;

    /// As YAML on one line, which `set` takes. Nothing if there is no such part.
    std::string source(const Path& path) const;

    /// As YAML in its own layout and with its comments, which `insert` takes.
    std::string excerpt(const Path& path) const;

    /// Where it is written; or else the nearest part that holds it.
    Span spanOf(const Path& path) const;

    /// The innermost part at a byte. A key counts to its value.
    Path pathAt(std::size_t offset) const;

    // Edits (pen.cpp). Values are YAML, on one line or as a block; see `yamlText` for plain words. Maps and
    // lists on the way are made as needed. What an alias or a merge key gave is written out before it is changed.
    // Each throws Refusal, and then has changed nothing.

    void set(const Path& path, const std::string& yaml) { setAll({{path, yaml}}); }

    /// Of parts that do not hold each other.
    void setAll(const std::vector<std::pair<Path, std::string>>& values);

    /// Before the item that has the index, or else at the end.
    void insert(const Path& list, std::size_t index, const std::vector<std::string>& items);

    /// Returns the new item's path.
    Path append(const Path& list, const std::string& yaml);

    /// A list or map that is left empty goes too, unless it is an item of a list. Parts that are absent are ignored.
    void remove(const Path& path) { removeAll({path}); }
    void removeAll(std::vector<Path> paths);

    void renameKey(const Path& path, const std::string& name);

    /// What is typed is taken as it comes, YAML or not.
    void splice(const Splice& change) {
        *this = Draft(text_.replace(change.span.begin, change.span.size(), change.text));
    }

private:
    class Pen;

    /// How far a path leads through what is written.
    struct Trail {
        const Syntax* part = nullptr;
        const Syntax* holder = nullptr;  ///< Null for the root.
        std::size_t child = 0;           ///< The part's place among the holder's children.
        std::size_t depth = 0;           ///< The steps taken.
    };

    const ParsedSyntax& syntax() const;
    Trail follow(const Path& path) const;

    std::string text_;
    mutable std::shared_ptr<const ParsedSyntax> syntax_;
    mutable std::optional<NodePtr> root_;
};

}  // namespace sandtable
