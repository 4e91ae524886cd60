// One description of a struct's members drives the fingerprint, the inspector, charts and expressions.
// A struct of state lists all of its members, and the compiler refuses one that leaves any out:
//     static constexpr auto fields() { return std::tuple{field("fuel", &Tank::fuel), field("_full", &Tank::full)}; }
// A name that begins with an underscore is not shown. For any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "core/kernel/handle.h"
#include "core/kernel/members.h"
#include "core/kernel/time.h"
#include "core/world/entity.h"
#include "core/world/value.h"

namespace sandtable {

template <class State, class Member>
struct FieldOf {
    std::string_view name;
    Member State::* member;
    Dimension dimension;
};

template <class State, class Member>
constexpr FieldOf<State, Member> field(std::string_view name, Member State::* member,
                                       Dimension dimension = Dimension::Number) {
    return {name, member, dimension};
}

class FieldSink {
public:
    virtual ~FieldSink() = default;
    virtual void value(std::string_view /*name*/, const Value& /*value*/, Dimension /*dimension*/) {}
    virtual void entity(std::string_view /*name*/, EntityId /*entity*/) {}

    /// The exact bits of something that a number would round, or that is not for show.
    virtual void word(std::uint64_t /*bits*/) {}

    /// A list comes as its length, and a nested struct as nothing, unless this says to go inside.
    virtual bool deep() const { return true; }
};

namespace detail {

template <class T>
constexpr bool kIsSharedConstant = false;
template <class T>
constexpr bool kIsSharedConstant<std::shared_ptr<const T>> = true;

}  // namespace detail

template <class State>
void visitFields(const State& state, FieldSink& sink);

template <class T>
void visitField(std::string_view name, const T& held, Dimension dimension, FieldSink& sink) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> || std::is_same_v<T, Value>) {
        sink.value(name, held, dimension);
    } else if constexpr (std::is_floating_point_v<T>) {
        sink.value(name, static_cast<double>(held), dimension);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        sink.value(name, static_cast<double>(held), dimension);
        sink.word(static_cast<std::uint64_t>(held));
    } else if constexpr (std::is_same_v<T, Time>) {
        sink.value(name, held.seconds(), Dimension::Duration);
        sink.word(static_cast<std::uint64_t>(held.ticks()));
    } else if constexpr (std::is_same_v<T, EntityId>) {
        sink.entity(name, held);
    } else if constexpr (std::is_same_v<T, EventHandle>) {
        sink.word(held.generation == 0 ? 0 : 1);  // Which slot an event got is the queue's own affair.
    } else if constexpr (std::is_same_v<T, GeoPoint>) {
        for (const double part : {held.lat, held.lon, held.alt}) {
            sink.value("_", part, dimension);
        }
    } else if constexpr (std::is_same_v<T, Vec3>) {
        visitField(name, GeoPoint{held.x, held.y, held.z}, dimension, sink);
    } else if constexpr (requires { held.visit(name, sink); }) {
        held.visit(name, sink);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([&](const auto&... parts) { (visitField("_", parts, dimension, sink), ...); }, held);
    } else if constexpr (detail::kIsSharedConstant<T>) {
        if constexpr (requires { T::element_type::fields(); }) {
            if (held && sink.deep()) {
                visitFields(*held, sink);
            }
        }
        sink.word(held ? 1 : 0);
    } else if constexpr (requires { held.has_value(); }) {
        sink.word(held ? 1 : 0);
        if (held) {
            visitField(name, *held, dimension, sink);
        }
    } else if constexpr (std::ranges::sized_range<T>) {
        sink.value(name, static_cast<double>(held.size()), Dimension::Number);
        for (auto item = held.begin(); sink.deep() && item != held.end(); ++item) {
            visitField(name, *item, dimension, sink);
        }
    } else if (sink.deep()) {
        visitFields(held, sink);
    }
}

template <class State>
void visitFields(const State& state, FieldSink& sink) {
    static_assert(std::tuple_size_v<decltype(State::fields())> == detail::memberCount<State>(),
                  "fields() must list every member, or the fingerprint would miss some");
    std::apply([&](const auto&... each) { (visitField(each.name, state.*each.member, each.dimension, sink), ...); },
               State::fields());
}

/// An event that remembers entities says so, or a removed one with a made-up name may be forgotten before it runs.
class Referrer {
public:
    virtual ~Referrer() = default;
    virtual void visitEntities(FieldSink& sink) const = 0;
};

}  // namespace sandtable
