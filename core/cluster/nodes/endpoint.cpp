#include "core/cluster/nodes/endpoint.h"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <stdexcept>

#include <arpa/inet.h>

namespace sandtable {

Endpoint parseEndpoint(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::string_view port = text.substr(colon + 1);
    Endpoint endpoint{std::string(text.substr(0, colon == std::string_view::npos ? 0 : colon))};
    if (endpoint.host.empty() || endpoint.host == "localhost") {
        endpoint.host = "127.0.0.1";
    }
    const std::string& host = endpoint.host;
    in_addr four{};
    in6_addr six{};
    if (inet_pton(AF_INET, host.c_str(), &four) == 1) {
        endpoint.numeric = true;
        endpoint.loopback = host.starts_with("127.");
    } else if (host.starts_with('[') && host.ends_with(']') &&
               inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &six) == 1) {
        endpoint.numeric = true;
        endpoint.loopback = std::ranges::equal(six.s6_addr, in6addr_loopback.s6_addr);
    }
    const bool named = std::ranges::all_of(
        host, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '.' || letter == '-'; });
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
    if (error != std::errc() || end != port.data() + port.size() || endpoint.port < 0 || endpoint.port > 65535 ||
        (!endpoint.numeric && !named)) {
        throw std::invalid_argument("'" + std::string(text) + "' is not HOST:PORT, such as 127.0.0.1:7400");
    }
    return endpoint;
}

std::string readSecret(const std::filesystem::path& file) {
    constexpr std::size_t kLargestSecret = 1 << 18;
    std::ifstream stream(file, std::ios::binary);
    std::string text(kLargestSecret, '\0');
    stream.read(text.data(), std::ssize(text));
    if (stream.gcount() == 0 || !stream.eof()) {
        throw std::invalid_argument(file.string() + " cannot be read, is empty or is too large");
    }
    text.resize(stream.gcount());
    return text;
}

std::string readToken(const std::filesystem::path& file) {
    constexpr std::size_t kShortestToken = 16;
    constexpr std::size_t kLongestToken = 1024;
    const char* variable = std::getenv(kTokenVariable);  // NOLINT(concurrency-mt-unsafe): nothing changes it.
    if (file.empty() && (!variable || *variable == '\0')) {
        return {};
    }
    std::string token = file.empty() ? variable : readSecret(file);
    token.erase(token.find_last_not_of(" \t\r\n") + 1);
    if (token.size() < kShortestToken || token.size() > kLongestToken ||
        std::ranges::any_of(token, [](unsigned char letter) { return letter <= ' ' || letter > '~'; })) {
        throw std::invalid_argument("the token in " + (file.empty() ? kTokenVariable : file.string()) +
                                    " must be 16 to 1024 letters, digits or signs, as 'openssl rand -hex 16' gives");
    }
    return token;
}

}  // namespace sandtable
