// Numbers and texts as bytes, low byte first. For any thread.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sandtable::wire {

template <class Number>
void put(std::string& bytes, Number number) {
    for (std::size_t index = 0; index < sizeof(Number); ++index) {
        bytes += static_cast<char>(std::uint64_t{number} >> (8 * index));
    }
}

/// Bytes that are missing count as 0.
template <class Number>
Number take(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < sizeof(Number) && !bytes.empty(); ++index, bytes.remove_prefix(1)) {
        number |= std::uint64_t{static_cast<unsigned char>(bytes.front())} << (8 * index);
    }
    return static_cast<Number>(number);
}

inline void putText(std::string& bytes, std::string_view text) {
    put(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

inline std::string_view takeText(std::string_view& bytes) {
    const auto size = take<std::uint32_t>(bytes);
    const std::string_view text = bytes.substr(0, size);
    bytes.remove_prefix(text.size());
    return text;
}

}  // namespace sandtable::wire
