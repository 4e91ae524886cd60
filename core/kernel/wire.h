// Messages as bytes, between processes of one build that have loaded the same files. It is no format to keep.
// A struct goes as all of its members, which the compiler finds. For one thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <typeinfo>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "core/kernel/event.h"
#include "core/kernel/members.h"
#include "core/kernel/message.h"

namespace sandtable {

/// Shared, immutable things that every process has made for itself and added in the same order. They go by number.
class Catalogue {
public:
    /// As the type by which messages point to it.
    void add(std::shared_ptr<const void> thing);

private:
    friend class Packer;
    friend class Unpacker;

    std::vector<std::shared_ptr<const void>> things_;
    std::unordered_map<const void*, std::size_t> numbers_;
};

/// Set it for a type that is never sent member by member.
template <class T>
inline constexpr bool kOnlyCatalogued = false;

namespace detail {

template <class T, template <class...> class Template>
constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
constexpr bool kIsA<Template<Arguments...>, Template> = true;

/// How a shared pointer goes.
enum class Pointing : std::uint8_t { Null, Catalogued, Sender, Copy };

/// References to the members of a tuple or a struct.
template <class T>
auto partsOf(T& whole) {
    using Plain = std::remove_const_t<T>;
    if constexpr (requires { std::tuple_size<Plain>::value; }) {
        return std::apply([](auto&... parts) { return std::tie(parts...); }, whole);
    } else if constexpr (requires { Plain::fields(); }) {
        static_assert(std::tuple_size_v<decltype(Plain::fields())> == memberCount<Plain>());
        return std::apply([&](const auto&... each) { return std::tie(whole.*each.member...); }, Plain::fields());
    } else {
        static_assert(std::is_aggregate_v<Plain>, "this type cannot be sent to another process");
        return membersOf(whole);
    }
}

}  // namespace detail

class Packer {
public:
    explicit Packer(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// Turns to the messages of another event.
    void begin(const Event* sender) {
        sender_ = sender;
        start_ = bytes_.size();
        refused_ = false;
    }

    /// Whether something since `begin` could not be packed.
    bool refused() const { return refused_; }

    /// Drops all since `begin`.
    void takeBack() { bytes_.resize(start_); }

    std::string bytes() && { return std::move(bytes_); }

    void putMessage(const Message& message) { putObject(typeid(message), dynamic_cast<const void*>(&message)); }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            putWord(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<T, double>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<T, Time>) {
            put(value.ticks());
        } else if constexpr (std::is_same_v<T, std::string>) {
            put(value.size());
            bytes_ += value;
        } else if constexpr (detail::kIsA<T, std::vector>) {
            put(value.size());
            for (const auto& item : value) {
                put(item);
            }
        } else if constexpr (detail::kIsA<T, std::optional>) {
            put(value.has_value());
            if (value) {
                put(*value);
            }
        } else if constexpr (detail::kIsA<T, std::variant>) {
            put(value.index());
            std::visit([this](const auto& held) { this->put(held); }, value);
        } else if constexpr (detail::kIsA<T, std::shared_ptr>) {
            putShared(value.get());
        } else {
            std::apply([this](const auto&... parts) { (this->put(parts), ...); }, detail::partsOf(value));
        }
    }

private:
    template <class T>
    void putShared(const T* thing) {
        if (putReference(thing)) {
            return;
        }
        if constexpr (kOnlyCatalogued<T>) {
            refused_ = true;
        } else if constexpr (std::is_polymorphic_v<T>) {
            putObject(typeid(*thing), dynamic_cast<const void*>(thing));
        } else {
            put(*thing);
        }
    }

    void putWord(std::uint64_t word);

    /// False if the others do not have it, and a copy must follow.
    bool putReference(const void* thing);
    void putObject(const std::type_info& type, const void* object);

    const Catalogue& catalogue_;
    std::string bytes_;
    const Event* sender_ = nullptr;
    std::size_t start_ = 0;
    bool refused_ = false;
};

/// Each call throws std::out_of_range if the bytes do not fit.
class Unpacker {
public:
    Unpacker(const Catalogue& catalogue, std::string_view bytes) : catalogue_(catalogue), bytes_(bytes) {}

    /// Turns to the messages of another event.
    void begin(const EventPtr* sender) { sender_ = sender; }

    void takeMessage(Outbox& outbox) { takeObject(&outbox); }

    template <class T>
    T take() {
        T value{};
        fill(value);
        return value;
    }

private:
    template <class T>
    void fill(T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(takeWord());
        } else if constexpr (std::is_same_v<T, double>) {
            takeBytes(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<T, Time>) {
            value = Time::fromTicks(take<std::int64_t>());
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = takeBytes(takeWord());
        } else if constexpr (detail::kIsA<T, std::vector>) {
            value.resize(takeWord());
            for (auto& item : value) {
                fill(item);
            }
        } else if constexpr (detail::kIsA<T, std::optional>) {
            value = take<bool>() ? T(take<typename T::value_type>()) : std::nullopt;
        } else if constexpr (detail::kIsA<T, std::variant>) {
            fillVariant(value, takeWord(), std::make_index_sequence<std::variant_size_v<T>>());
        } else if constexpr (detail::kIsA<T, std::shared_ptr>) {
            fillShared(value);
        } else {
            std::apply([this](auto&... parts) { (this->fill(parts), ...); }, detail::partsOf(value));
        }
    }

    template <class Variant, std::size_t... Index>
    void fillVariant(Variant& value, std::size_t held, std::index_sequence<Index...> /*all*/) {
        ((held == Index ? fill(value.template emplace<Index>()) : void()), ...);
    }

    template <class T>
    void fillShared(std::shared_ptr<const T>& pointer) {
        if (const auto pointing = take<detail::Pointing>(); pointing != detail::Pointing::Copy) {
            pointer = std::static_pointer_cast<const T>(takeReference(pointing));
        } else if constexpr (std::is_polymorphic_v<T>) {
            takeObject(&pointer);
        } else if constexpr (!kOnlyCatalogued<T>) {
            pointer = std::make_shared<const T>(take<T>());
        }
    }

    std::uint64_t takeWord();
    std::string_view takeBytes(std::size_t count);
    std::shared_ptr<const void> takeReference(detail::Pointing pointing);
    void takeObject(void* target);

    const Catalogue& catalogue_;
    std::string_view bytes_;
    const EventPtr* sender_ = nullptr;
};

namespace detail {

struct Codec {
    void (*pack)(Packer& packer, const void* object);
    void (*unpack)(Unpacker& unpacker, void* target);
};

/// Only while the program starts. Types are numbered in the order of these calls, which is fixed in one build.
bool addCodec(const std::type_info& type, Codec codec) noexcept;

template <class... Parts>
std::tuple<Parts...> valuesOf(std::tuple<const Parts&...>);

}  // namespace detail

/// Lets messages with these bodies go to other processes. Call it to initialise a constant at namespace scope.
/// A body may hold numbers, text, times, vectors, optionals, variants, tuples, structs and shared pointers to
/// constants.
template <class... Bodies>
bool sendable() noexcept {
    return (detail::addCodec(typeid(Envelope<Bodies>), {[](Packer& packer, const void* message) {
                                                            packer.put(
                                                                static_cast<const Envelope<Bodies>*>(message)->body());
                                                        },
                                                        [](Unpacker& unpacker, void* outbox) {
                                                            static_cast<Outbox*>(outbox)->add(unpacker.take<Bodies>());
                                                        }}) &&
            ...);
}

/// The same for a class that messages point to as a `Base`, but not for classes derived from it. Its `parts()` ties the
/// arguments with which its constructor makes a copy.
template <class Base, class Kind>
bool sendableAs() noexcept {
    using Parts = decltype(detail::valuesOf(std::declval<const Kind&>().parts()));
    return detail::addCodec(
        typeid(Kind),
        {[](Packer& packer, const void* object) { packer.put(static_cast<const Kind*>(object)->parts()); },
         [](Unpacker& unpacker, void* pointer) {
             *static_cast<std::shared_ptr<const Base>*>(pointer) = std::apply(
                 [](auto... parts) { return std::make_shared<Kind>(std::move(parts)...); }, unpacker.take<Parts>());
         }});
}

}  // namespace sandtable
