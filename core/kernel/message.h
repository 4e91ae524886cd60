// Messages are how a running event changes anything: it sends them, and they are applied, in a fixed order, once its
// whole batch has run. An outbox belongs to one thread at a time.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandtable {

class Host;

class Message {
public:
    virtual ~Message() = default;
    virtual void apply(Host& host) const = 0;
    virtual std::string_view kind() const = 0;
    virtual std::string describe(const Host& host) const = 0;
    virtual std::unique_ptr<Message> clone() const = 0;
};

/// Makes a message of any copyable struct that has, for Host or a class derived from it:
///     static constexpr std::string_view kKind;
///     void apply(Host&) const;
///     std::string describe(const Host&) const;
template <class Body>
class Envelope final : public Message {
    template <class Target>
    static Target* targetOf(void (Body::*)(Target&) const);
    using Target = std::remove_pointer_t<decltype(targetOf(&Body::apply))>;

public:
    explicit Envelope(Body body) : body_(std::move(body)) {}
    void apply(Host& host) const override { body_.apply(static_cast<Target&>(host)); }
    std::string_view kind() const override { return Body::kKind; }
    std::string describe(const Host& host) const override { return body_.describe(static_cast<const Target&>(host)); }
    std::unique_ptr<Message> clone() const override { return std::make_unique<Envelope>(body_); }
    const Body& body() const { return body_; }

private:
    Body body_;
};

class Outbox {
public:
    Outbox() = default;
    Outbox(const Outbox&) = delete;
    Outbox& operator=(const Outbox&) = delete;
    ~Outbox() { clear(); }

    template <class Body>
    void add(Body body) {
        void* place = memory_.allocate(sizeof(Envelope<Body>), alignof(Envelope<Body>));
        messages_.push_back(new (place) Envelope<Body>(std::move(body)));
    }

    std::size_t size() const { return messages_.size(); }
    const Message& operator[](std::size_t index) const { return *messages_[index]; }

    void clear() {
        if (messages_.empty()) {
            return;
        }
        for (const Message* message : messages_) {
            message->~Message();
        }
        messages_.clear();
        memory_.release();
    }

private:
    std::array<std::byte, 16384> buffer_;
    std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
    std::vector<const Message*> messages_;
};

}  // namespace sandtable
