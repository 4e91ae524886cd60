// The options that both programs take, and how an option's text becomes a value.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/formats/units.h"
#include "core/kernel/limits.h"
#include "core/playback/speed.h"
#include "core/scenario/load.h"

namespace sandtable {

/// So that a slip in the variable is told at the start, and not blamed on a file. Throws BadInput.
inline void checkLimits() {
    try {
        limits();
    } catch (const std::invalid_argument& error) {
        throw BadInput({"SANDTABLE_LIMITS"}, error.what());
    }
}

/// An option whose text `read` turns into a value, or into nothing if it is not what is `expected`.
template <class Target, class Read>
CLI::Option* addOption(CLI::App& app, const std::string& name, Target& target, Read read, const std::string& expected,
                       const std::string& help) {
    return app.add_option(name, help)->each([=, &target](const std::string& text) {
        std::invoke_result_t<Read, std::string> value;
        try {
            value = read(text);
        } catch (const TimeOverflow& error) {
            throw CLI::ValidationError(error.what());
        }
        if (!value) {
            throw CLI::ValidationError("'" + text + "' is not " + expected);
        }
        const auto& valid = *value;
        target = valid;
    });
}

inline CLI::Option* addTimeOption(CLI::App& app, const std::string& name, std::optional<Time>& target, bool positive,
                                  const std::string& help) {
    const auto read = [positive](const std::string& text) {
        const std::optional<Time> time = parseTime(text);
        return time >= Time::fromTicks(positive ? 1 : 0) ? time : std::nullopt;
    };
    const std::string expected =
        positive ? "a time above 0, such as 100ms or 1min" : "a time such as 90s, 6min or 01:30:00";
    return addOption(app, name, target, read, expected, help)->type_name("TIME");
}

template <class Target>
CLI::Option* addSpeedOption(CLI::App& app, Target& target, const std::string& help) {
    return addOption(app, "--speed", target, parseSpeed, "a speed from 0.01 to 10000, or max", help)
        ->type_name("X|max");
}

template <class Target>
CLI::Option* addThreadsOption(CLI::App& app, Target& target) {
    return app.add_option("--threads", target, "Threads that run events; 0, the default, is one for each core")
        ->check(CLI::Range(0, 256).description(""))
        ->type_name("N");
}

inline CLI::Option* addSeedOption(CLI::App& app, LoadOptions& options) {
    const auto read = [](const std::string& text) {
        std::uint64_t seed = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
    };
    return addOption(app, "--seed", options.seed, read, "a whole number from 0", "Replace the scenario's seed")
        ->type_name("N");
}

inline CLI::Option* addPairsOption(CLI::App& app, const std::string& name, std::map<std::string, std::string>& pairs,
                                   const std::string& help) {
    const auto take = [&pairs](const std::string& text) {
        const std::size_t equals = text.find('=');
        if (equals == 0 || equals == std::string::npos) {
            throw CLI::ValidationError("'" + text + "' is not NAME=VALUE");
        }
        pairs[text.substr(0, equals)] = text.substr(equals + 1);
    };
    const std::string words = help + "; may be repeated";
    return app.add_option(name, words)->each(take)->trigger_on_parse()->type_name("NAME=VALUE");
}

inline CLI::Option* addSetOption(CLI::App& app, LoadOptions& options) {
    return addPairsOption(app, "--set", options.parameters, "Replace a parameter of the scenario");
}

inline CLI::Option* addReadOption(CLI::App& app, LoadOptions& options) {
    return addPairsOption(app, "--read", options.reading,
                          "A setting for a track file, such as dates=day-first or columns.lat=north");
}

}  // namespace sandtable
