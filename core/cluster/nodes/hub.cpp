// The inbox, the calls of clients, and what is shown of the nodes.
#include "core/cluster/nodes/hub.h"

#include <algorithm>
#include <bit>

#include "core/playback/history/playhead.h"

namespace sandtable {
namespace {

constexpr std::string_view kJoinMethod = "/sandtable.v1.Centre/Join";
constexpr std::string_view kQueryMethod = "/sandtable.v1.Centre/Query";
constexpr std::string_view kControlMethod = "/sandtable.v1.Centre/Control";

template <class Parsed>
Parsed parsed(const std::string& bytes) {
    const google::protobuf::LogSilencer silencer;
    Parsed message;
    return message.ParseFromString(bytes) ? message : throw std::invalid_argument("the message cannot be parsed");
}

v1::Clock clockOf(const NodeLink::Stage& stage) {
    v1::Clock clock;
    clock.set_time(stage.playhead() ? std::max(stage.playhead()->time(), Time()).ticks() : 0);
    clock.set_mode(static_cast<v1::Clock::Mode>(stage.mode()));
    return clock;
}

bool isRunning(const NodeLink::Stage& stage) {
    return Status{.mode = stage.mode()}.running();
}

NodeLink::Control controlOf(const v1::ControlRequest& request) {
    using Verb = NodeLink::Control::Verb;
    constexpr std::int64_t kLatestSeek = std::int64_t{1} << 62;
    if (request.has_seek() && request.seek() >= 0 && request.seek() <= kLatestSeek) {
        return {Verb::Seek, Time::fromTicks(request.seek())};
    }
    if (!request.play() && !request.pause() && !request.step()) {
        throw std::invalid_argument("a ControlRequest needs play, pause, step, or a seek to a time from 0 to 2^62 ns");
    }
    return {request.play() ? Verb::Play : (request.pause() ? Verb::Pause : Verb::Step)};
}

}  // namespace

Hub::Hub(ListenOptions options, const std::string& token)
    : options_(std::move(options)), authorization_(token.empty() ? "" : "Bearer " + token) {}

std::string Hub::open(decltype(&sandtableServe) start, const Admission& admission) {
    std::string failure;
    carrier_.reset(start({admission.endpoint.text(), admission.certificate, admission.key}, *this, failure));
    if (carrier_) {
        address_ = Endpoint{admission.endpoint.host, carrier_->port()}.text();
    }
    return failure;
}

bool Hub::admit(const std::string& authorization) {
    // Every byte is looked at, so that the time taken does not tell how many were right.
    std::size_t difference = authorization_.size() ^ authorization.size();
    for (std::size_t index = 0; index < authorization_.size(); ++index) {
        difference |= static_cast<unsigned char>(authorization_[index] ^
                                                 (index < authorization.size() ? authorization[index] : '\0'));
    }
    const bool admitted = authorization_.empty() || difference == 0;
    // Ever more seldom, so that a caller cannot flood the news.
    if (!admitted && std::has_single_bit(++turnedAway_)) {
        post({.kind = Arrival::Kind::Stranger});
    }
    return admitted;
}

void Hub::received(Call call, const std::string& method, std::string bytes) {
    post({Arrival::Kind::Message, call, method, std::move(bytes), Clock::now()});
}

void Hub::closed(Call call) {
    post({Arrival::Kind::Closing, call});
}

void Hub::drop(const std::string& name) {
    post({.kind = Arrival::Kind::Drop, .bytes = name});
}

void Hub::post(Arrival arrival) {
    const std::scoped_lock lock(mutex_);
    inbox_.push_back(std::move(arrival));
    if (ring_) {
        ring_();
    }
}

void Hub::setBell(std::function<void()> ring) {
    const std::scoped_lock lock(mutex_);
    ring_ = std::move(ring);
    if (ring_) {
        ring_();
    }
}

std::vector<NodeStatus> Hub::nodes() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

void Hub::publish() {
    const std::scoped_lock lock(mutex_);
    published_.resize(members_.size());
    std::ranges::transform(members_, published_.begin(), [](const auto& each) -> auto& { return each.second.status; });
}

void Hub::attend(Stage& stage) {
    std::vector<Arrival> arrivals;
    {
        const std::scoped_lock lock(mutex_);
        arrivals.swap(inbox_);
    }
    for (const Arrival& arrival : arrivals) {
        take(arrival, stage);
    }
    tellClock(stage);
    countEntities(stage);
    publish();
}

void Hub::take(const Arrival& arrival, Stage& stage) {
    if (arrival.kind == Arrival::Kind::Stranger) {
        if (options_.onNews) {
            options_.onNews("a call with a wrong or missing token was turned away (" + std::to_string(turnedAway_) +
                            " so far)");
        }
        return;
    }
    if (arrival.kind == Arrival::Kind::Drop) {
        if (const auto found = members_.find(arrival.bytes); found != members_.end()) {
            dismiss(found->second, State::Dropped, Code::Aborted, "was dropped by the user");
        }
        return;
    }
    Member* member = memberOn(arrival.call);
    try {
        if (arrival.kind == Arrival::Kind::Closing) {
            if (member) {
                dismiss(*member, State::Lost, Code::Aborted, "was lost");
            }
        } else if (arrival.method == kJoinMethod) {
            const auto message = parsed<v1::FromNode>(arrival.bytes);
            member ? hear(*member, message, arrival.time) : welcome(arrival.call, message);
            carrier_->read(arrival.call);
        } else {
            serve(arrival, stage);
        }
    } catch (const std::exception& error) {
        if (member) {
            ++member->status.refused;
            member->status.lastRefusal = error.what();
            dismiss(*member, State::Lost, Code::InvalidArgument, std::string("was cut off: ") + error.what());
        } else {
            carrier_->finish(arrival.call, Code::InvalidArgument, error.what());
        }
    }
}

void Hub::serve(const Arrival& arrival, Stage& stage) {
    if (arrival.method != kQueryMethod && arrival.method != kControlMethod) {
        return carrier_->finish(arrival.call, Code::Unimplemented, "there is no such method");
    }
    if (!stage.playhead()) {
        return carrier_->finish(arrival.call, Code::FailedPrecondition, "the centre has no scenario open");
    }
    if (arrival.method == kQueryMethod) {
        v1::QueryReply reply;
        answerQuery(parsed<v1::QueryRequest>(arrival.bytes), *stage.playhead(), reply);
        *reply.mutable_clock() = clockOf(stage);
        carrier_->send(arrival.call, reply.SerializeAsString());
    } else {
        stage.control(controlOf(parsed<v1::ControlRequest>(arrival.bytes)));
        carrier_->send(arrival.call, clockOf(stage).SerializeAsString());
    }
    carrier_->finish(arrival.call, Code::Ok, {});
}

void Hub::tellClock(const Stage& stage) {
    const v1::Clock clock = clockOf(stage);
    if (clock.mode() == toldClock_.mode() && (isRunning(stage) || clock.time() == toldClock_.time())) {
        return;
    }
    v1::ToNode message;
    *message.mutable_clock() = toldClock_ = clock;
    for (const auto& [name, member] : members_) {
        carrier_->send(member.call, message.SerializeAsString());
    }
    nextCount_ = {};
}

void Hub::countEntities(const Stage& stage) {
    constexpr std::size_t kNamesShown = 8;
    constexpr std::chrono::milliseconds kCountingPeriod{100};
    const Clock::time_point start = Clock::now();
    if (start < nextCount_ || members_.empty()) {
        return;
    }
    for (auto& [name, member] : members_) {
        member.status.entityCount = 0;
        member.status.firstEntity = {};
        member.status.entities.clear();
    }
    const World* world = stage.playhead() ? &stage.playhead()->world() : nullptr;
    for (std::uint32_t index = 0; world && index < world->roster().size(); ++index) {
        const Identity& who = world->roster()[index];
        const auto owner = members_.find(std::string(nodeOf(*world, who.id)));
        if (owner != members_.end() && owner->second.status.entityCount++ < kNamesShown) {
            NodeStatus& status = owner->second.status;
            status.firstEntity = status.firstEntity ? status.firstEntity : who.id;
            status.entities.push_back(who.name);
        }
    }
    // In a crowded world it is done more seldom.
    nextCount_ = start + std::max<Clock::duration>(kCountingPeriod, (Clock::now() - start) * 20);
}

}  // namespace sandtable
