#include "core/cluster/nodes/node.h"

#include <thread>

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include "core/cluster/nodes/endpoint.h"

namespace sandtable {

struct RemoteClient::Channel {
    std::shared_ptr<grpc::Channel> grpc;
    std::string address;
    std::string token;
    std::chrono::milliseconds patience;
};

/// One call, whose operations each wait until they are done.
class RemoteClient::Call {
public:
    Call(const Channel& channel, const std::string& method) : address_(channel.address) {
        // If that fails, so does the call, which then says why.
        channel.grpc->WaitForConnected(std::chrono::system_clock::now() + channel.patience);
        if (!channel.token.empty()) {
            context_.AddMetadata("authorization", "Bearer " + channel.token);
        }
        stream_ = grpc::GenericStub(channel.grpc).PrepareCall(&context_, "/sandtable.v1.Centre/" + method, &queue_);
        stream_->StartCall(this);
        open_ = await();
    }

    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    ~Call() {
        context_.TryCancel();
        status();
        queue_.Shutdown();
        await();
    }

    /// A failure shows in the reads that follow.
    void write(const google::protobuf::MessageLite& message) {
        if (open_) {
            const grpc::Slice slice(message.SerializeAsString());
            stream_->Write(grpc::ByteBuffer(&slice, 1), this);
            open_ = await();
        }
    }

    /// False at the end of the call.
    bool read(google::protobuf::MessageLite& message) {
        grpc::ByteBuffer buffer;
        stream_->Read(&buffer, this);
        grpc::Slice slice;
        if (!await() || !buffer.DumpToSingleSlice(&slice).ok()) {
            return false;
        }
        if (!message.ParseFromArray(slice.begin(), static_cast<int>(slice.size()))) {
            throw NodeError(grpc::StatusCode::DATA_LOSS, address_ + ": the centre's message cannot be parsed");
        }
        return true;
    }

    /// After the end.
    const grpc::Status& status() {
        if (!status_) {
            stream_->Finish(&status_.emplace(), this);
            await();
        }
        return *status_;
    }

    [[noreturn]] void fail() {
        const bool unreached = status().error_code() == grpc::StatusCode::UNAVAILABLE;
        throw NodeError(status().error_code(),
                        address_ + ": " + status().error_message() +
                            (unreached ? " (is a centre listening there, and do both or neither use TLS?)" : ""));
    }

    template <class Reply>
    Reply ask(const google::protobuf::MessageLite& request) {
        Reply reply;
        write(request);
        if (!read(reply)) {
            fail();
        }
        return reply;
    }

private:
    bool await() {
        void* tag = nullptr;
        bool ok = false;
        return queue_.Next(&tag, &ok) && ok;
    }

    std::string address_;
    grpc::CompletionQueue queue_;
    grpc::ClientContext context_;
    std::unique_ptr<grpc::GenericClientAsyncReaderWriter> stream_;
    std::optional<grpc::Status> status_;
    bool open_ = false;
};

RemoteClient::RemoteClient(const Dialling& dialling) {
    const Endpoint endpoint = parseEndpoint(dialling.address);
    if (!endpoint.loopback && dialling.certificate.empty()) {
        throw std::invalid_argument(dialling.address + ": an address other than loopback needs TLS, and a certificate");
    }
    const std::string token = readToken(dialling.tokenFile);
    const auto credentials = dialling.certificate.empty() ? grpc::InsecureChannelCredentials()
                                                          : grpc::SslCredentials({readSecret(dialling.certificate)});
    grpc::ChannelArguments arguments;
    arguments.SetMaxReceiveMessageSize(-1);
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
    arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
    arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
    arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, 30'000);
    arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
    // With its scheme spelt out, no host's name can pass for another scheme.
    const char* scheme = !endpoint.numeric ? "dns:///" : (endpoint.host.starts_with('[') ? "ipv6:" : "ipv4:");
    channel_ =
        std::make_shared<Channel>(Channel{grpc::CreateCustomChannel(scheme + endpoint.text(), credentials, arguments),
                                          endpoint.text(), token, dialling.patience});
}

v1::QueryReply RemoteClient::query(const v1::QueryRequest& request) const {
    return Call(*channel_, "Query").ask<v1::QueryReply>(request);
}

v1::Clock RemoteClient::control(const v1::ControlRequest& request) const {
    return Call(*channel_, "Control").ask<v1::Clock>(request);
}

v1::Clock RemoteClient::play() const {
    v1::ControlRequest request;
    request.set_play(true);
    return control(request);
}

v1::Clock RemoteClient::pause() const {
    v1::ControlRequest request;
    request.set_pause(true);
    return control(request);
}

v1::Clock RemoteClient::step() const {
    v1::ControlRequest request;
    request.set_step(true);
    return control(request);
}

v1::Clock RemoteClient::seek(std::chrono::nanoseconds time) const {
    v1::ControlRequest request;
    request.set_seek(time.count());
    return control(request);
}

RemoteNode::RemoteNode(const Dialling& dialling, const std::string& name, const v1::Interest& interest)
    : RemoteClient(dialling) {
    registration_.mutable_registration()->set_name(name);
    *registration_.mutable_registration()->mutable_interest() = interest;
    join(false);
}

RemoteNode::~RemoteNode() = default;

void RemoteNode::join(bool again) {
    const auto end = std::chrono::steady_clock::now() + channel_->patience;
    while (true) {
        call_ = std::make_unique<Call>(*channel_, "Join");
        call_->write(registration_);
        if (call_->read(received_)) {
            return;
        }
        // The centre may not know yet that the last call is dead.
        if (!again || call_->status().error_code() != grpc::StatusCode::ALREADY_EXISTS ||
            std::chrono::steady_clock::now() >= end) {
            std::exchange(call_, nullptr)->fail();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

void RemoteNode::takeIn(const v1::Frame& frame) {
    if (frame.has_snapshot()) {
        entities_.clear();
    }
    for (const std::uint32_t id : frame.gone()) {
        entities_.erase(id);
    }
    for (const v1::Entity& change : frame.entities()) {
        v1::Entity& entity = entities_[change.id()];
        entity.set_id(change.id());
        if (change.has_identity()) {
            *entity.mutable_identity() = change.identity();
        }
        if (change.has_motion()) {
            *entity.mutable_motion() = change.motion();
        }
        if (change.has_attributes()) {
            *entity.mutable_attributes() = change.attributes();
        }
    }
    answer_.mutable_answer()->Clear();
    answer_.mutable_answer()->set_sequence(frame.sequence());
    owesAnswer_ = true;
}

const v1::Frame* RemoteNode::next() {
    if (call_ && std::exchange(owesAnswer_, false)) {
        call_->write(answer_);
    }
    while (call_) {
        if (call_->read(received_)) {
            if (received_.has_frame()) {
                takeIn(received_.frame());
                return &received_.frame();
            }
            continue;
        }
        const std::unique_ptr<Call> ended = std::exchange(call_, nullptr);
        const grpc::StatusCode code = ended->status().error_code();
        if (code == grpc::StatusCode::DEADLINE_EXCEEDED || code == grpc::StatusCode::UNAVAILABLE ||
            code == grpc::StatusCode::CANCELLED) {
            join(true);
        } else if (code != grpc::StatusCode::OK) {
            ended->fail();
        }
    }
    return nullptr;
}

const v1::Entity* RemoteNode::find(std::string_view name) const {
    for (const auto& [id, entity] : entities_) {
        if (entity.identity().name() == name) {
            return &entity;
        }
    }
    return nullptr;
}

v1::Message& RemoteNode::tell(const std::string& entity) {
    v1::Message& message = *answer_.mutable_answer()->add_messages();
    message.set_entity(entity);
    return message;
}

void RemoteNode::leave() {
    const std::unique_ptr<Call> call = std::exchange(call_, nullptr);
    if (!call) {
        return;
    }
    if (std::exchange(owesAnswer_, false)) {
        answer_.mutable_answer()->set_leave(true);
        call->write(answer_);
    }
    // In case that answer is refused as late.
    answer_.mutable_leave();
    call->write(answer_);
    while (call->read(received_)) {
    }
}

std::optional<double> numberIn(const v1::Values& values, std::string_view name) {
    for (const v1::Value& value : values.values()) {
        if (value.name() == name && value.has_number()) {
            return value.number();
        }
    }
    return std::nullopt;
}

}  // namespace sandtable
