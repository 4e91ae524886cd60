// Carries the bytes of gRPC calls, and knows nothing of what they say. It lives in a module that is loaded only by a
// program that listens, so no other pays for gRPC. No call waits, and each is for any thread.
#pragma once

#include <cstdint>
#include <string>

namespace sandtable {

class Carrier {
public:
    /// Counts from 1. What is asked of a call that is over is ignored.
    using Call = std::uint64_t;

    /// gRPC's own numbers.
    enum class Code : std::uint8_t {
        Ok = 0,
        InvalidArgument = 3,
        DeadlineExceeded = 4,
        AlreadyExists = 6,
        ResourceExhausted = 8,
        FailedPrecondition = 9,
        Aborted = 10,
        Unimplemented = 12
    };

    struct Settings {
        std::string address;
        std::string certificate;  ///< Like the key, PEM. Empty without TLS.
        std::string key;
    };

    /// Called on the carrier's thread. It may not call back.
    class Listener {
    public:
        virtual ~Listener() = default;

        /// Before anything is read of a call.
        virtual bool admit(const std::string& authorization) = 0;

        /// A call's first message comes unasked, and each other after a `read`.
        virtual void received(Call call, const std::string& method, std::string bytes) = 0;

        /// In place of a message.
        virtual void closed(Call call) = 0;
    };

    static constexpr int kLargestMessage = 1 << 20;

    /// Ends all calls with Ok.
    virtual ~Carrier() = default;

    virtual int port() const = 0;
    virtual void read(Call call) = 0;
    virtual void send(Call call, const std::string& bytes) = 0;

    /// After all that was sent.
    virtual void finish(Call call, Code code, const std::string& reason) = 0;
};

/// The module's one function. Null, and why, if it cannot listen.
extern "C" Carrier* sandtableServe(const Carrier::Settings& settings, Carrier::Listener& listener,
                                   std::string& failure);

}  // namespace sandtable
