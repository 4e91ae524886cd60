// An address to listen on or to dial, and the secrets that go with it. For any thread.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sandtable {

/// Read in place of a token's file, if none is named.
constexpr const char* kTokenVariable = "SANDTABLE_TOKEN";

struct Endpoint {
    std::string host;  ///< An IPv6 address is in brackets.
    int port = 0;
    bool numeric = false;
    bool loopback = false;

    std::string text() const { return host + ":" + std::to_string(port); }
};

/// HOST:PORT, [IPV6]:PORT, or a port alone, which is on 127.0.0.1, as localhost is. No name is looked up. Throws
/// std::invalid_argument.
Endpoint parseEndpoint(std::string_view text);

/// Both throw std::invalid_argument. Without a file and without the variable, there is no token.
std::string readSecret(const std::filesystem::path& file);
std::string readToken(const std::filesystem::path& file);

}  // namespace sandtable
