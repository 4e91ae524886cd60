#include "core/editing/lua_names.h"

#include <algorithm>
#include <map>

#include "core/scenario/lua_text.h"

namespace sandtable {
namespace {

/// What an argument takes: e for an entity, z for a zone, t for a type, p for a point, and - for something else.
char argumentOf(std::string_view function, std::size_t index) {
    static const std::map<std::string_view, std::string_view> kArguments{
        {"entity", "e"},   {"distance", "pp"}, {"ground_distance", "pp"},
        {"bearing", "pp"}, {"offset", "p"},    {"inside", "pz"},
        {"contacts", "e"}, {"note", "-e"},     {"stop", "-e"},
        {"remove", "e"},   {"set", "-e"},      {"add", "-e"},
        {"go", "pe"},      {"follow", "e-e"},  {"intercept", "e-e"},
        {"send", "e--e"},  {"spawn", "tp-e"},  {"request", "e-e"},
        {"phase", "-e"},   {"switch", "-e"},   {"cancel", "-e"}};
    const auto found = kArguments.find(function);
    return found != kArguments.end() && index < found->second.size() ? found->second[index] : '-';
}

/// The same for a field. Its n is for the name of an entity or a zone.
char fieldOf(std::string_view field) {
    return field == "name" ? 'n' : field == "type" ? 't' : '-';
}

class LuaWords {
public:
    explicit LuaWords(const std::string& code) {
        for (std::size_t at = 0; at < code.size();) {
            std::size_t end = pastLiteral(code, at);
            if (end == at) {
                while (end < code.size() && isNameCharacter(code[end])) {
                    ++end;
                }
            }
            if (end == at) {
                const std::string two = code.substr(at, 2);
                end += two == "==" || two == "~=" || two == "<=" || two == ">=" || two == ".." ? 2 : 1;
            }
            const std::string_view word = std::string_view(code).substr(at, end - at);
            if (!word.starts_with("--") && word.find_first_not_of(" \t\r\n") != word.npos) {
                words_.push_back(word);
            }
            at = end;
        }
    }

    std::size_t size() const { return words_.size(); }

    /// Empty beyond either end.
    std::string_view operator[](std::size_t at) const { return at < size() ? words_[at] : std::string_view(); }

    /// What the string there is taken as.
    char roleOf(std::size_t at) const {
        if (is(at - 1, {".."}) || is(at + 1, {"..", ":"})) {
            return '-';
        }
        if (is(at - 1, {"==", "~="})) {
            return fieldEndingAt(at - 2);
        }
        if (is(at + 1, {"==", "~="})) {
            return fieldEndingAt(endOfOperand(at + 2));
        }
        if (const char role = argumentOf(functionAt(at - 1), 0); role != '-') {
            return role;
        }
        if (!is(at - 1, {"(", "{", ",", "=", "and", "or"}) || !is(at + 1, {")", "}", ",", ";", "or"})) {
            return '-';
        }
        const auto [open, index] = bracketRound(at);
        if (is(open, {"("})) {
            return argumentOf(functionAt(open - 1), index);
        }
        const std::string_view function = is(open, {"{"}) ? functionAt(open - (is(open - 1, {"("}) ? 2 : 1)) : "";
        if (function == "entities" || function == "count") {
            const char role = is(at - 1, {"="}) ? fieldOf((*this)[at - 2]) : '-';
            return role == 'n' ? 'e' : role;
        }
        return function == "go" ? 'p' : '-';
    }

private:
    bool is(std::size_t at, std::initializer_list<std::string_view> any) const {
        return std::ranges::find(any, (*this)[at]) != any.end();
    }

    /// Not one such as `table.remove`.
    std::string_view functionAt(std::size_t at) const { return is(at - 1, {".", ":"}) ? "" : (*this)[at]; }

    int nesting(std::size_t at) const { return is(at, {"(", "{", "["}) ? 1 : is(at, {")", "}", "]"}) ? -1 : 0; }

    /// The bracket that is open there, and the commas since.
    std::pair<std::size_t, std::size_t> bracketRound(std::size_t at) const {
        std::size_t commas = 0;
        for (int depth = 0; at-- > 0;) {
            depth += nesting(at);
            if (depth > 0) {
                break;
            }
            commas += depth == 0 && is(at, {","}) ? 1 : 0;
        }
        return {at, commas};
    }

    /// The last word of such as `contacts(self)[1].name`.
    std::size_t endOfOperand(std::size_t at) const {
        for (int depth = nesting(at);
             at < size() && (depth > 0 || is(at, {"."}) || is(at + 1, {".", "(", "[", "{"}));) {
            depth += nesting(++at);
        }
        return at;
    }

    /// The fields of a message's data are the user's own.
    char fieldEndingAt(std::size_t at) const {
        if (is(at, {"]"}) && is(at - 2, {"["}) && !is(at - 3, {"data"}) && (*this)[at - 1].size() > 2) {
            return fieldOf((*this)[at - 1].substr(1, (*this)[at - 1].size() - 2));
        }
        return is(at - 1, {"."}) && !is(at - 2, {"data"}) ? fieldOf((*this)[at]) : '-';
    }

    std::vector<std::string_view> words_;
};

}  // namespace

std::vector<Span> namesInLua(const std::string& code, Named what) {
    const std::string_view roles = what == Named::Entity  ? "enp"
                                   : what == Named::Zone  ? "znp"
                                   : what == Named::Place ? "p"
                                                          : "t";
    const LuaWords words(code);
    std::vector<Span> names;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (word.size() > 2 && (word.front() == '"' || word.front() == '\'') &&
            roles.find(words.roleOf(at)) != roles.npos) {
            const auto begin = static_cast<std::size_t>(word.data() - code.data());
            names.push_back({begin + 1, begin + word.size() - 1});
        }
    }
    return names;
}

}  // namespace sandtable
