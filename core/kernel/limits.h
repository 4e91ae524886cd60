// How much a file may hold and a run may take, so that a mistake or a stranger's file meets a quick refusal.
// They belong to whoever starts the program; no file can raise them. For any thread.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sandtable {

struct Limits {
    std::uint64_t fileMebibytes = 256;    ///< Of a scenario, or of a text that it includes.
    std::uint64_t trackMebibytes = 2000;  ///< Of a file of tracks or areas, unless it is a table, which is streamed.
    std::uint64_t nesting = 100;
    std::uint64_t aliases = 5'000'000;  ///< The values that a file's aliases, or its parameters, may add to it.
    std::uint64_t includes = 1000;
    std::uint64_t entities = 2'000'000;
    std::uint64_t pending = 10'000'000;
    std::uint64_t instructions = 10'000'000;  ///< Of one run of a script.
    std::uint64_t scriptMebibytes = 64;

    /// The defaults, changed by a text such as "entities=5000000,script_mib=256". Throws std::invalid_argument.
    static Limits from(std::string_view text);

    /// For the end of a refusal: "; SANDTABLE_LIMITS=entities=N raises it".
    static std::string advice(std::uint64_t Limits::* limit);
};

/// From the variable SANDTABLE_LIMITS, which is read once. Throws as `from` does.
const Limits& limits();

}  // namespace sandtable
