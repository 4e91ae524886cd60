// Lua in a scenario: an expression, or a handler that may also act. Immutable, and for any thread.
// It keeps nothing from one run of it to the next, and reaches nothing but the world.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/kernel/place.h"
#include "core/models/scope.h"

namespace sandtable {

class Turn;
struct Types;

/// Each call throws PlacedError if the script fails, passes a limit, or gives a result of the wrong kind.
class Script : public std::enable_shared_from_this<Script> {
public:
    /// `text` is what the user wrote, at `place`, and `source` the same with parameters filled in.
    /// Both throw ScriptFault if it is not valid Lua.
    static std::shared_ptr<const Script> expression(const std::string& text, const std::string& source,
                                                    const Place& place);
    static std::shared_ptr<const Script> handler(const std::string& text, const std::string& source,
                                                 const Place& place);

    /// All that a script can name without declaring it.
    static std::vector<std::string> globals();

    Script(std::string text, std::string source, Place place)
        : text_(std::move(text)), source_(std::move(source)), place_(std::move(place)) {}

    /// Nothing for nil. An entity gives its name.
    std::optional<Value> evaluate(const Scope& scope) const;

    /// As in Lua: all but false and nil.
    bool holds(const Scope& scope) const;

    /// From an entity or a name. Nobody for nil.
    EntityId entity(const Scope& scope) const;

    void run(const Scope& scope, const Turn& turn, const Types& types) const;

    const std::string& text() const { return text_; }
    const std::string& source() const { return source_; }
    const Place& place() const { return place_; }

private:
    std::string text_;
    std::string source_;
    Place place_;
};

using ScriptPtr = std::shared_ptr<const Script>;

struct ScriptFault : std::runtime_error {
    ScriptFault(Place where, const std::string& message) : std::runtime_error(message), place(std::move(where)) {}
    Place place;
};

}  // namespace sandtable
