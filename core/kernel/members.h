// The members of a plain struct, as the compiler counts them, so that no list of them can fall behind.
#pragma once

#include <cstddef>
#include <tuple>

namespace sandtable::detail {

struct Anything {
    template <class T>
    operator T() const;
};

template <class State, class... Members>
constexpr std::size_t memberCount() {
    if constexpr (requires { State{Members{}..., {}}; } && sizeof...(Members) < 64) {
        return memberCount<State, Members..., Anything>();
    } else {
        return sizeof...(Members);
    }
}

/// References to all members of a struct that has up to ten.
template <class Struct>
auto membersOf(Struct& whole) {
    constexpr std::size_t kCount = memberCount<std::remove_const_t<Struct>>();
    if constexpr (kCount == 1) {
        auto& [a] = whole;
        return std::tie(a);
    } else if constexpr (kCount == 2) {
        auto& [a, b] = whole;
        return std::tie(a, b);
    } else if constexpr (kCount == 3) {
        auto& [a, b, c] = whole;
        return std::tie(a, b, c);
    } else if constexpr (kCount == 4) {
        auto& [a, b, c, d] = whole;
        return std::tie(a, b, c, d);
    } else if constexpr (kCount == 5) {
        auto& [a, b, c, d, e] = whole;
        return std::tie(a, b, c, d, e);
    } else if constexpr (kCount == 6) {
        auto& [a, b, c, d, e, f] = whole;
        return std::tie(a, b, c, d, e, f);
    } else if constexpr (kCount == 7) {
        auto& [a, b, c, d, e, f, g] = whole;
        return std::tie(a, b, c, d, e, f, g);
    } else if constexpr (kCount == 8) {
        auto& [a, b, c, d, e, f, g, h] = whole;
        return std::tie(a, b, c, d, e, f, g, h);
    } else if constexpr (kCount == 9) {
        auto& [a, b, c, d, e, f, g, h, i] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i);
    } else {
        auto& [a, b, c, d, e, f, g, h, i, j] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i, j);
    }
}

}  // namespace sandtable::detail
