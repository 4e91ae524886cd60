#include "core/kernel/limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>

namespace sandtable {
namespace {

struct NamedLimit {
    std::string_view name;
    std::uint64_t Limits::* member;
    std::uint64_t most;  ///< What the stack, or a 32-bit index, can bear.
};

constexpr std::array<NamedLimit, 9> kNamedLimits{{{"file_mib", &Limits::fileMebibytes, 2000},
                                                  {"track_mib", &Limits::trackMebibytes, 1'000'000},
                                                  {"nesting", &Limits::nesting, 1000},
                                                  {"aliases", &Limits::aliases, 1'000'000'000},
                                                  {"includes", &Limits::includes, 100'000},
                                                  {"entities", &Limits::entities, 200'000'000},
                                                  {"pending", &Limits::pending, 500'000'000},
                                                  {"instructions", &Limits::instructions, 1'000'000'000'000},
                                                  {"script_mib", &Limits::scriptMebibytes, 1'000'000}}};

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

void takeSetting(std::string_view setting, Limits& all) {
    const std::size_t sign = std::min(setting.find('='), setting.size());
    const std::string_view name = withoutSpaces(setting.substr(0, sign));
    const auto* const known = std::ranges::find(kNamedLimits, name, &NamedLimit::name);
    if (known == kNamedLimits.end()) {
        std::array<std::string_view, kNamedLimits.size()> names;
        std::ranges::transform(kNamedLimits, names.begin(), &NamedLimit::name);
        throw std::invalid_argument(
            fmt::format("'{}' is not NAME=NUMBER with one of the names {}", setting, fmt::join(names, ", ")));
    }
    const std::string_view digits = withoutSpaces(setting.substr(std::min(sign + 1, setting.size())));
    std::uint64_t number = 0;
    const auto* const end = std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    if (end != digits.data() + digits.size() || number < 1 || number > known->most) {
        throw std::invalid_argument(fmt::format("'{}' must be a whole number from 1 to {}", name, known->most));
    }
    all.*known->member = number;
}

}  // namespace

Limits Limits::from(std::string_view text) {
    Limits all;
    while (!withoutSpaces(text).empty()) {
        const std::string_view setting = text.substr(0, text.find(','));
        takeSetting(setting, all);
        text.remove_prefix(std::min(setting.size() + 1, text.size()));
    }
    return all;
}

std::string Limits::advice(std::uint64_t Limits::* limit) {
    return fmt::format("; SANDTABLE_LIMITS={}=N raises it",
                       std::ranges::find(kNamedLimits, limit, &NamedLimit::member)->name);
}

const Limits& limits() {
    static const Limits kInForce = [] {
        const char* text = std::getenv("SANDTABLE_LIMITS");  // NOLINT(concurrency-mt-unsafe): nobody sets it.
        return Limits::from(text ? text : "");
    }();
    return kInForce;
}

}  // namespace sandtable
