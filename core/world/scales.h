// Finds out how much memory copies of a world hold between them, counting what they share once. For one thread.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <ranges>
#include <string>
#include <tuple>
#include <type_traits>

#include "core/world/entity.h"
#include "core/world/value.h"

namespace sandtable {

class Scales {
public:
    /// What the allocator adds to each block.
    static constexpr std::size_t kOverhead = 24;

    virtual ~Scales() = default;
    virtual void add(std::size_t bytes) = 0;

    /// A block that never changes and may have other holders. `weigh` is called only if it is not known yet.
    virtual void share(const void* block, const std::function<void()>& weigh) = 0;
};

/// Adds what a value holds beyond its own size. A shared constant that has no `fields` belongs to the scenario.
template <class T>
void weighHeld(const T& held, Scales& scales) {
    if constexpr (std::is_trivially_destructible_v<T>) {
        return;
    } else if constexpr (std::is_same_v<T, std::string>) {
        scales.add(held.capacity() > std::string().capacity() ? held.capacity() + Scales::kOverhead : 0);
    } else if constexpr (std::is_same_v<T, Value>) {
        std::visit([&](const auto& value) { weighHeld(value, scales); }, held);
    } else if constexpr (std::is_same_v<T, Field>) {
        weighHeld(std::tie(held.name, held.value), scales);
    } else if constexpr (std::is_same_v<T, Identity>) {
        weighHeld(std::tie(held.name, held.side, held.type), scales);
    } else if constexpr (requires { held.weigh(scales); }) {
        held.weigh(scales);
    } else if constexpr (requires { T::fields(); }) {
        std::apply([&](const auto&... each) { (weighHeld(held.*each.member, scales), ...); }, T::fields());
    } else if constexpr (requires { T::element_type::fields(); }) {
        if (held) {
            scales.share(held.get(), [&] {
                scales.add(sizeof(*held) + 2 * Scales::kOverhead);
                weighHeld(*held, scales);
            });
        }
    } else if constexpr (requires { held.has_value(); }) {
        if (held) {
            weighHeld(*held, scales);
        }
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([&](const auto&... parts) { (weighHeld(parts, scales), ...); }, held);
    } else if constexpr (std::ranges::sized_range<T>) {
        // A tree or a hash table has a node for each item, and a deque takes room for many even when it is empty.
        constexpr std::size_t kEach =
            sizeof(std::ranges::range_value_t<T>) + (std::ranges::random_access_range<T> ? 0 : 48);
        constexpr bool kDeque = requires(T& list) { list.pop_front(); };
        scales.add(held.size() * kEach + (kDeque ? 640 : 0) + (held.empty() ? 0 : Scales::kOverhead));
        for (const auto& item : held) {
            weighHeld(item, scales);
        }
    }
}

}  // namespace sandtable
