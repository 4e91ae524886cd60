// Who takes part, and the round in which a frame goes out and the answers come in.
#include <algorithm>

#include <fmt/core.h>

#include "core/cluster/nodes/hub.h"
#include "core/playback/history/playhead.h"
#include "core/playback/history/traffic.h"
#include "core/scenario/scenario.h"

namespace sandtable {

void Hub::tell(const Member& member, const std::string& news) const {
    if (options_.onNews) {
        options_.onNews(fmt::format("the node '{}' {}", member.status.name, news));
    }
}

Hub::Member& Hub::enrol(const std::string& name) {
    constexpr Time kLongestTimeout = std::chrono::hours(24 * 365);
    Member& member = members_[name];
    member.status.name = name;
    member.waitedFor = options_.waitForLate;
    Time timeout = options_.timeout;
    for (std::size_t index = 0; scenario_ && index < scenario_->nodes.size(); ++index) {
        if (const Scenario::NamedNode& named = scenario_->nodes[index]; named.name == name) {
            member.waitedFor = !named.dropped;
            timeout = named.timeout.value_or(timeout);
        }
    }
    member.timeout = std::chrono::nanoseconds(std::min(timeout, kLongestTimeout).ticks());
    return member;
}

Hub::Member* Hub::memberOn(Call call) {
    const auto found = std::ranges::find(members_, call, [](const auto& each) { return each.second.call; });
    return found == members_.end() ? nullptr : &found->second;
}

void Hub::begin(std::shared_ptr<const Scenario> scenario) {
    scenario_ = std::move(scenario);
    round_ = {.sequence = round_.sequence + 1};
    std::erase_if(members_, [](const auto& each) { return !each.second.status.connected(); });
    for (const auto& [name, member] : members_) {
        enrol(name).status.awaited = false;
    }
    for (std::size_t index = 0; scenario_ && index < scenario_->nodes.size(); ++index) {
        enrol(scenario_->nodes[index].name);
    }
    nextCount_ = {};
    publish();
}

void Hub::welcome(Call call, const v1::FromNode& message) {
    constexpr std::size_t kMostMembers = 512;
    const std::string& name = message.registration().name();
    if (!isPlainName(name)) {
        throw std::invalid_argument("the first message must be a Register, with a name of 1 to 100 bytes");
    }
    NodeView view(message.registration());
    if (members_.contains(name) && members_[name].status.connected()) {
        return carrier_->finish(call, Code::AlreadyExists, fmt::format("a node named '{}' is connected", name));
    }
    if (members_.size() >= kMostMembers) {
        std::erase_if(members_, [&](const auto& each) {
            const Member& old = each.second;
            return !old.status.connected() && !old.waitedFor && !old.leaving && old.answered != round_.sequence &&
                   old.status.state != State::Expected;
        });
    }
    if (members_.size() >= kMostMembers && !members_.contains(name)) {
        return carrier_->finish(call, Code::ResourceExhausted, "the centre has too many nodes");
    }
    Member& member = enrol(name);
    tell(member, member.status.state == State::Expected ? "has joined" : "has joined again");
    member.status.state = State::Connected;
    member.call = call;
    member.view = std::move(view);
    member.sent = 0;
    member.leaving = false;
    v1::ToNode reply;
    reply.mutable_welcome();
    carrier_->send(call, reply.SerializeAsString());
}

void Hub::dismiss(Member& member, State state, Code code, const std::string& reason) {
    carrier_->finish(std::exchange(member.call, 0), code, code == Code::Ok ? "" : "the node " + reason);
    member.status.state = state;
    member.status.awaited = false;
    member.status.losses += state == State::Dropped || (state == State::Lost && !member.waitedFor) ? 1 : 0;
    member.leaving = member.leaving || state == State::Left;
    tell(member, state == State::Lost && member.waitedFor ? reason + "; the run waits for it" : reason);
}

void Hub::hear(Member& member, const v1::FromNode& message, Clock::time_point time) {
    if (message.has_answer()) {
        hearAnswer(member, message.answer(), time);
    } else if (message.has_leave()) {
        dismiss(member, State::Left, Code::Ok, "has left");
    } else {
        throw std::invalid_argument("after its Register a node sends only Answers and a Leave");
    }
}

void Hub::hearAnswer(Member& member, const v1::Answer& answer, Clock::time_point time) {
    NodeStatus& status = member.status;
    const std::uint64_t sequence = round_.sequence;
    if (answer.sequence() != sequence || member.sent != sequence || member.answered == sequence) {
        ++status.refused;
        status.lastRefusal = "the answer is late, or is for a frame that was not sent";
        v1::ToNode reply;
        reply.mutable_refusal()->set_sequence(answer.sequence());
        reply.mutable_refusal()->set_reason(status.lastRefusal);
        return carrier_->send(member.call, reply.SerializeAsString());
    }
    const std::vector<NodeMessage> messages = messagesOf(answer);
    round_.traded = round_.traded || std::ranges::any_of(messages, [](const NodeMessage& message) {
                        return message.kind == NodeMessage::Kind::Claim || message.kind == NodeMessage::Kind::Release;
                    });
    member.post = encodePost(status.name, messages);
    member.answered = sequence;
    constexpr int kSmoothing = 8;
    const std::chrono::nanoseconds taken = std::max(time - member.sentAt, Clock::duration());
    status.latency += (taken - status.latency) / (status.frames++ == 0 ? 1 : kSmoothing);
    status.state = State::Connected;
    status.awaited = false;
    if (answer.leave()) {
        dismiss(member, State::Left, Code::Ok, "has left");
    }
}

void Hub::startRound(const Playhead& playhead, const LogBook& log) {
    const bool follows =
        round_.settled && playhead.frameLineage() == round_.lineage && playhead.time() - scenario_->step == round_.time;
    changes_.turnTo(playhead.world(), log, follows, round_.traded);
    round_ = {round_.sequence + 1, playhead.lineage(), playhead.time(), follows};
    for (const NodeRefusal& refusal : playhead.refusals()) {
        if (const auto found = members_.find(refusal.node); follows && found != members_.end()) {
            if (found->second.status.refused++ == 0) {
                tell(found->second, "has had its first message refused: " + refusal.reason);
            }
            found->second.status.lastRefusal = refusal.reason;
        }
    }
}

void Hub::sendFrame(Member& member, const Playhead& playhead) {
    google::protobuf::Arena arena;
    v1::ToNode& message = *google::protobuf::Arena::CreateMessage<v1::ToNode>(&arena);
    v1::Frame& frame = *message.mutable_frame();
    frame.set_sequence(round_.sequence);
    frame.set_time(round_.time.ticks());
    if (!round_.follows || member.sent + 1 != round_.sequence) {
        writeSnapshot(*scenario_, *frame.mutable_snapshot());
        member.view.forget();
    } else {
        for (const NodeRefusal& refusal : playhead.refusals()) {
            if (refusal.node == member.status.name) {
                writeRefusal(member.sent, refusal, *frame.add_refusals());
            }
        }
    }
    member.view.tell(playhead.world(), changes_, frame);
    member.sent = round_.sequence;
    member.sentAt = Clock::now();
    carrier_->send(member.call, message.SerializeAsString());
}

/// Also notes that it is late, or drops it.
bool Hub::holdsUp(Member& member, bool first, Clock::time_point now) {
    State& state = member.status.state;
    if (member.answered == round_.sequence) {
        return false;
    }
    if (state == State::Connected && now - member.sentAt >= member.timeout) {
        const std::string late = fmt::format("has not answered within {}", spanText(member.timeout));
        if (member.waitedFor) {
            state = State::Late;
            tell(member, late + "; the run waits for it");
        } else {
            dismiss(member, State::Dropped, Code::DeadlineExceeded, late + ", and was dropped");
        }
    }
    return member.needed(first);
}

bool Hub::exchange(const Playhead& playhead, const LogBook& log, Traffic& traffic) {
    const bool first = !traffic.begun();
    const auto matters = [&](const auto& each) {
        const Member& member = each.second;
        return member.needed(first) || member.leaving || (member.answered == round_.sequence && !round_.settled);
    };
    if (std::ranges::none_of(members_, matters)) {
        return true;
    }
    if (round_.settled || round_.lineage != playhead.lineage() || round_.time != playhead.time()) {
        startRound(playhead, log);
    }
    bool complete = true;
    for (auto& [name, member] : members_) {
        if (member.status.connected() && member.sent != round_.sequence && member.answered != round_.sequence) {
            sendFrame(member, playhead);
        }
        member.status.awaited = holdsUp(member, first, Clock::now());
        complete = complete && !member.status.awaited;
    }
    if (!complete) {
        publish();
        return false;
    }

    std::string post;
    bool heard = false;
    for (auto& [name, member] : members_) {
        heard = heard || member.answered == round_.sequence || member.leaving;
        post += member.answered == round_.sequence ? member.post : "";
        if (std::exchange(member.leaving, false)) {
            post += encodePost(name, {{NodeMessage::Kind::Leave}});
            round_.traded = true;
        }
    }
    // With no node there, the journal decides.
    if (heard) {
        traffic.settle(round_.lineage, round_.time, post);
    }
    round_.traded = round_.traded || !heard;
    round_.settled = true;
    return true;
}

std::chrono::steady_clock::time_point Hub::deadline() const {
    Clock::time_point first = Clock::time_point::max();
    for (const auto& [name, member] : members_) {
        if (member.status.awaited && member.status.state == State::Connected) {
            first = std::min(first, member.sentAt + member.timeout);
        }
    }
    return first;
}

}  // namespace sandtable
