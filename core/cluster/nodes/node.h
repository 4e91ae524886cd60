// The library for writing a node or a client in C++. It needs gRPC and nodes.proto, and nothing of the engine.
// docs/nodes.md is the manual, and app/aircraft an example.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nodes.pb.h>

namespace sandtable {

/// A call that has failed, with its gRPC status code.
class NodeError : public std::runtime_error {
public:
    NodeError(int code, const std::string& what) : std::runtime_error(what), code_(code) {}
    int code() const { return code_; }

private:
    int code_;
};

struct Dialling {
    std::string address;
    std::filesystem::path tokenFile;    ///< Default: the token in SANDTABLE_TOKEN, if any.
    std::filesystem::path certificate;  ///< To trust. It turns TLS on, which any address but loopback needs.

    /// How long it tries to reach the centre, at first and after losing it.
    std::chrono::milliseconds patience = std::chrono::seconds(10);
};

/// Reads the state and moves the clock. Its calls wait for the answer, throw NodeError, and are for any thread.
class RemoteClient {
public:
    /// Nothing is dialled yet. Throws std::invalid_argument.
    explicit RemoteClient(const Dialling& dialling);

    v1::QueryReply query(const v1::QueryRequest& request) const;
    v1::Clock play() const;
    v1::Clock pause() const;
    v1::Clock step() const;
    v1::Clock seek(std::chrono::nanoseconds time) const;

protected:
    struct Channel;
    class Call;

    std::shared_ptr<const Channel> channel_;

private:
    v1::Clock control(const v1::ControlRequest& request) const;
};

/// Takes part in frames. Its own calls throw NodeError, and are for one thread at a time.
class RemoteNode : public RemoteClient {
public:
    /// Returns when it is registered.
    RemoteNode(const Dialling& dialling, const std::string& name, const v1::Interest& interest = {});
    RemoteNode(const RemoteNode&) = delete;
    RemoteNode& operator=(const RemoteNode&) = delete;

    /// Unless it has left, the centre takes it for lost.
    ~RemoteNode();

    /// Sends the messages that were added since the last frame, and waits for the next. Null when the centre has
    /// closed. If it is cut off or dropped for being late it joins again, and the frame then has a snapshot.
    const v1::Frame* next();

    /// All that it sees as of that frame, by id, with every part filled in.
    const std::map<std::uint32_t, v1::Entity>& entities() const { return entities_; }

    /// Null if it does not see one of that name. It looks through them all.
    const v1::Entity* find(std::string_view name) const;

    /// Adds a message, whose verb is then to be set.
    v1::Message& tell(const std::string& entity);

    /// Sends the messages, and gives up its entities.
    void leave();

private:
    void join(bool again);
    void takeIn(const v1::Frame& frame);

    v1::FromNode registration_;
    std::unique_ptr<Call> call_;
    v1::ToNode received_;
    v1::FromNode answer_;
    bool owesAnswer_ = false;
    std::map<std::uint32_t, v1::Entity> entities_;
};

/// The number of that name, if there is one.
std::optional<double> numberIn(const v1::Values& values, std::string_view name);

}  // namespace sandtable
