// A YAML text as it is written: the bytes that each part takes up, with aliases and merge keys left as they stand.
// Plain values, for any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// Bytes of a text, up to but without `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }

    friend bool operator==(const Span&, const Span&) = default;
};

/// Some bytes of a text, and what takes their place.
struct Splice {
    Span span;
    std::string text;
};

struct Syntax {
    enum class Kind : std::uint8_t { Scalar, List, Map, Alias };

    Kind kind = Kind::Scalar;
    bool block = false;  ///< A list or map that is laid out by indentation, or a text after `|` or `>`.
    bool plain = false;  ///< A scalar without quotes.
    std::string text;    ///< A scalar's value, or the anchor that an alias names.
    std::string anchor;
    Span span;                     ///< With its anchor and tag, and without the comments and line end after it.
    std::size_t body = 0;          ///< Where it begins after its anchor and tag.
    std::vector<Syntax> children;  ///< A list's items; or a map's keys and values in turn.

    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isBlank() const { return kind == Kind::Scalar && plain && text.empty(); }

    /// Or aliases, at any depth.
    bool holdsAnchors() const;

    /// Of a map: where the key stands among the children.
    std::optional<std::size_t> keyIndex(std::string_view key) const;
};

struct ParsedSyntax {
    Syntax root;         ///< Blank if the text holds no document.
    bool whole = false;  ///< If not, the text is no YAML, and `root` holds what stands before the fault.
};

ParsedSyntax parseSyntax(const std::string& text);

/// Where the line that holds `offset` begins, and where its line end does.
std::size_t lineStart(std::string_view text, std::size_t offset);
std::size_t lineEnd(std::string_view text, std::size_t offset);

/// For a line and a column of characters, both from 1, as a fault gives them.
std::size_t offsetOf(std::string_view text, int line, int column);

}  // namespace sandtable
