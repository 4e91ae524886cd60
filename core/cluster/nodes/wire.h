// Between the engine's values and the protocol's. For the thread that has the world.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <nodes.pb.h>

#include "core/scenario/node_post.h"

namespace sandtable {

class Playhead;
struct LogLine;

/// An Interest, checked and ready to ask.
class EntityFilter {
public:
    EntityFilter() = default;

    /// Throws std::invalid_argument.
    explicit EntityFilter(const v1::Interest& interest);

    /// The part that never changes for an entity, and the part that does.
    bool picks(const Identity& who) const;
    bool covers(const World& world, std::uint32_t index) const;

private:
    bool all_ = false;
    std::set<std::string> names_;
    std::set<std::string> sides_;
    std::set<std::string> types_;
    std::optional<Vec3> centre_;
    double radius_ = 0;
};

void writeIdentity(const Identity& who, std::string_view node, v1::Identity& out);
void writeMotion(const World& world, std::uint32_t index, const EntityState& state, v1::Motion& out);
void writeValues(const std::vector<Field>& fields, v1::Values& out);
void writeLine(const LogLine& line, v1::LogLine& out);
void writeSnapshot(const Scenario& scenario, v1::Snapshot& out);
void writeRefusal(std::uint64_t sequence, const NodeRefusal& refusal, v1::Refusal& out);

/// Throws std::invalid_argument if a message or a value is of no known kind.
std::vector<NodeMessage> messagesOf(const v1::Answer& answer);

/// All but the clock. Throws std::invalid_argument.
void answerQuery(const v1::QueryRequest& request, const Playhead& playhead, v1::QueryReply& reply);

}  // namespace sandtable
