// What nodes, which are models in other processes, send to a run, and the compact bytes in which a journal keeps it.
// Messages are data only: nothing in them is read as scenario text, as Lua or as a file's name. For any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/world/entity.h"
#include "core/world/value.h"

namespace sandtable {

class Run;
class World;
struct Scenario;
struct Watch;

/// It names entities as people do, so that it keeps its meaning on another branch.
struct NodeMessage {
    /// Recordings hold these numbers.
    enum class Kind : std::uint8_t { Spawn, Claim, Release, Remove, Steer, Go, Place, Set, Send, Note, Leave };

    struct Point {
        double lat = 0;
        double lon = 0;
        std::optional<double> alt;
    };

    Kind kind = Kind::Note;
    std::string entity;
    std::string text;   ///< The note or the message; for Spawn, the type.
    std::string other;  ///< The recipient, or nothing for all; for Spawn, the side.
    Domain domain = Domain::Unknown;
    std::optional<double> speed;
    std::optional<double> heading;
    std::optional<double> altitude;
    std::optional<double> climbRate;
    std::vector<Point> points;  ///< The route; for Spawn and Place, the position.
    std::vector<Field> fields;  ///< Attributes, or the data of a message.
};

struct NodeRefusal {
    std::string node;
    std::uint32_t index = 0;  ///< Among the node's messages of that frame.
    std::string reason;
};

/// The post of a frame is its nodes' parts, one after the other. No messages make no bytes.
std::string encodePost(std::string_view node, const std::vector<NodeMessage>& messages);

/// Carries a frame's post out, in order, after the present frame. A message that is refused leaves no trace in the
/// world. Throws RunError if the bytes are damaged or the scenario fails over a message.
std::vector<NodeRefusal> deliverPost(std::string_view post, Run& run, const Watch& watch);

/// The node that has spawned or claimed it, or nothing. It lasts until the world changes.
std::string_view nodeOf(const World& world, EntityId entity);

/// Whether it will do as the name of a node or of an entity.
bool isPlainName(std::string_view name);

/// "the scenario waits for the nodes 'a' and 'b'", or nothing if it names none.
std::string nodesLacking(const Scenario& scenario);

/// For where no node can join. Throws BadInput if the scenario names any.
void refuseToRunWithoutNodes(const Scenario& scenario);

/// For `deliverPost`. Throws RunError.
struct NodeLetter {
    std::string node;
    std::vector<NodeMessage> messages;
};
std::vector<NodeLetter> decodePost(std::string_view post);

}  // namespace sandtable
