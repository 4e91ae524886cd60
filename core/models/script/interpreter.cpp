#include "core/models/script/interpreter.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/kernel/host.h"
#include "core/kernel/limits.h"
#include "core/world/world.h"

namespace sandtable {
namespace {

constexpr int kInstructionsPerCount = 1000;
constexpr std::string_view kChunk = "=lua";

/// Takes "lua:LINE: " off the front, and returns the line or 0.
int stripLine(std::string& message) {
    int line = 0;
    if (message.starts_with("lua:")) {
        std::from_chars(message.data() + 4, message.data() + message.size(), line);
        message.erase(0, message.find(' ') + 1);
    }
    return line;
}

Place placeOf(const Script& script, int line) {
    const Place& start = script.place();
    const int lines =
        static_cast<int>(std::ranges::count(script.text().substr(0, script.text().find_last_not_of('\n')), '\n')) + 1;
    line = std::min(line, lines);
    return line <= 1 ? start : Place{start.file, start.line + line - 1, start.column > 0 ? 1 : 0};
}

std::string hintFor(const std::string& message) {
    if (message.ends_with("near '='")) {
        return "; compare with ==";
    }
    if (message.ends_with("near '!'") || message.ends_with("near '&'") || message.ends_with("near '|'")) {
        return "; Lua has ~=, not, and, or";
    }
    if (message.find("near '<\\") != std::string::npos) {
        return R"(; outside quotes Lua takes only ASCII, so write such a field as self["NAME"])";
    }
    for (const std::string_view unit : {"km", "nmi", "kn", "ft", "m", "s", "min", "h"}) {
        if (message.ends_with(fmt::format("near '{}'", unit))) {
            return "; numbers here are in s, m and m/s, or multiplied as in 12 * km or 5 * minute";
        }
    }
    return message.find("unfinished string") != std::string::npos || message.ends_with("<eof>")
               ? "; if YAML has cut it short at a # or, inside {...}, at a comma, put it in quotes"
               : "";
}

/// Lua reads and writes numbers, and compares and classifies letters, by the thread's locale. Qt sets that to the
/// user's.
class PlainLocale {
public:
    PlainLocale() : before_(uselocale(plain())) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { uselocale(before_); }

private:
    static locale_t plain() {
        static auto* const kPlain = newlocale(LC_ALL_MASK, "C", nullptr);
        return kPlain;
    }

    locale_t before_;
};

/// Puts a variable back when the scope ends.
template <class T>
class Restore {
public:
    Restore(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    Restore(const Restore&) = delete;
    Restore& operator=(const Restore&) = delete;
    ~Restore() { variable_ = before_; }

private:
    T& variable_;
    T before_;
};

}  // namespace

Interpreter& Interpreter::forThisThread() {
    thread_local Interpreter interpreter;
    return interpreter;
}

Interpreter::Interpreter() : lua_(lua_newstate(allocate, this)) {
    if (!lua_) {
        throw std::bad_alloc();
    }
    *static_cast<Interpreter**>(lua_getextraspace(lua_)) = this;
    pushSafeLibrary(lua_);
    addCommands(lua_);
    addQueries(lua_);
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
        globals_.emplace_back(lua_tostring(lua_, -2));
    }
    std::ranges::sort(globals_);
    makeEnvironment(lua_);
    environment_ = luaL_ref(lua_, LUA_REGISTRYINDEX);
}

Interpreter::~Interpreter() {
    lua_close(lua_);
}

void* Interpreter::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    auto& interpreter = *static_cast<Interpreter*>(self);
    const std::size_t held = block ? oldSize : 0;
    if (newSize == 0) {
        interpreter.memory_ -= held;
        std::free(block);
        return nullptr;
    }
    if (newSize > held &&
        newSize - held > interpreter.memoryLimit_ - std::min(interpreter.memory_, interpreter.memoryLimit_)) {
        return nullptr;
    }
    // For a new object Lua passes its type in place of the old size. Long strings are never shared or cached, so what
    // they cost is the same on every thread.
    if (!block && oldSize == LUA_TSTRING && newSize > 1024) {
        interpreter.longestString_ = std::max(interpreter.longestString_, newSize);
        interpreter.work_ += static_cast<double>(newSize) / 64;
    }
    void* moved = std::realloc(block, newSize);
    interpreter.memory_ += moved ? newSize - held : 0;
    return moved;
}

void Interpreter::charge(double instructions) {
    work_ += instructions;
    if (work_ > static_cast<double>(limits().instructions)) {
        luaL_error(lua_, "the script passes the limit of %I instructions%s",
                   static_cast<lua_Integer>(limits().instructions), Limits::advice(&Limits::instructions).c_str());
    }
}

void Interpreter::onCount(lua_State* lua, lua_Debug* /*debug*/) {
    // One instruction can compare two whole strings.
    of(lua).charge(kInstructionsPerCount + static_cast<double>(of(lua).longestString_) / 16);
}

int Interpreter::onError(lua_State* lua) {
    lua_Debug debug{};
    for (int level = 0; lua_getstack(lua, level, &debug) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &debug) != 0 && debug.source == kChunk) {
            of(lua).errorLine_ = debug.currentline;
            break;
        }
    }
    return 1;
}

void Interpreter::load(const Script& script) {
    if (luaL_loadbufferx(lua_, script.source().data(), script.source().size(), std::string(kChunk).c_str(), "t") !=
        LUA_OK) {
        std::string message = lua_tostring(lua_, -1);
        lua_pop(lua_, 1);
        const int line = stripLine(message);
        throw ScriptFault(placeOf(script, line), "is not valid Lua: " + message + hintFor(message));
    }
}

void Interpreter::check(const Script& script) {
    const PlainLocale locale;
    load(script);
    lua_pop(lua_, 1);
}

void Interpreter::push(const Script& script) {
    if (compiled_.size() >= sweepAt_) {
        std::erase_if(compiled_, [this](const auto& entry) {
            const bool gone = entry.second.script.expired();
            luaL_unref(lua_, LUA_REGISTRYINDEX, gone ? entry.second.reference : LUA_NOREF);
            return gone;
        });
        sweepAt_ = 2 * compiled_.size() + 256;
    }
    Compiled& compiled = compiled_[&script];
    if (compiled.script.expired()) {
        load(script);
        luaL_unref(lua_, LUA_REGISTRYINDEX, compiled.reference);
        compiled = {script.weak_from_this(), luaL_ref(lua_, LUA_REGISTRYINDEX)};
    }
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, compiled.reference);
    // Set anew each time, because a script can assign to _ENV, which would otherwise outlast its run.
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, environment_);
    lua_setupvalue(lua_, -2, 1);
}

void Interpreter::run(const Script& script, const Call& call, const std::function<void(lua_State*)>& take) {
    // A handler that spawns may set off the computed values of a type. They run within its budget.
    const bool outermost = !call_;
    const PlainLocale locale;
    const int top = lua_gettop(lua_);
    lua_pushcfunction(lua_, onError);
    push(script);
    if (outermost) {
        work_ = 0;
        longestString_ = 0;
        lua_sethook(lua_, onCount, LUA_MASKCOUNT, kInstructionsPerCount);
    }
    const Restore<const Call*> calling(call_, &call);
    errorLine_ = 0;
    missed_.clear();
    withheld_.clear();
    int status = LUA_OK;
    {
        const Restore limit(memoryLimit_, outermost ? memory_ + (limits().scriptMebibytes << 20) : memoryLimit_);
        status = lua_pcall(lua_, 0, 1, top + 1);
    }

    std::string failure;
    if (status == LUA_OK) {
        try {
            take(lua_);
        } catch (const std::exception& error) {
            failure = fmt::format("'{}' gives {}", script.text(), error.what());
        }
    } else {
        failure = lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "the script raised an error";
        stripLine(failure);
        if (status == LUA_ERRMEM || failure == "not enough memory" || failure.ends_with("resulting string too large")) {
            failure = fmt::format("the script passes the limit of {} MiB of memory{}", limits().scriptMebibytes,
                                  Limits::advice(&Limits::scriptMebibytes));
        }
    }
    if (!withheld_.empty() && failure.find(" nil") != std::string::npos) {
        failure = fmt::format("there is no '{}' in a script", withheld_);
    } else if (!missed_.empty() && failure.find(" nil") != std::string::npos) {
        failure += missedOwner_ ? fmt::format("; {} has no field '{}'", call.scope.world.nameOf(missedOwner_), missed_)
                                : fmt::format("; there is no entity '{}'", missed_);
    }
    lua_settop(lua_, top);
    if (outermost && (status != LUA_OK || work_ > 100'000)) {
        // Garbage must not count towards the next script's starting point.
        lua_gc(lua_, LUA_GCCOLLECT);
    }
    if (status != LUA_OK || !failure.empty()) {
        throw PlacedError(placeOf(script, errorLine_), failure);
    }
}

}  // namespace sandtable
