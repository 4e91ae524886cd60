// Between what a field shows and what the scenario's text holds: units, and checks by the loader's own readers.
// For the window's thread.
#pragma once

#include <QStringList>
#include <cstdint>
#include <string>

#include "core/editing/layout.h"

namespace sandtable {

enum class FieldSort : std::uint8_t {
    Text,
    Prose,  ///< Text that may have several lines.
    Expression,
    Whole,
    Amount,  ///< A number of a known dimension.
    Point,
    Party,  ///< An entity.
    Flag,
    Choice,
    Words,  ///< A list, typed with commas.
    Value,  ///< A number with any unit, a text, a flag or YAML.
};

/// The path of a field always ends with a key.
FieldSort sortAt(const Path& path);

QString shownText(const Node& node, FieldSort sort);
bool isYes(const std::string& flag);

/// What the loader takes if the key is absent, where that can be said as a value.
std::string fallbackAt(const Path& path);

/// The unit that a bare number gets: that of `like`, the value that the field shows, or else one that suits the key.
QString unitAt(const Path& path, const Node* like, Domain domain);

/// A bare number with each unit that the field takes, or a quantity converted into each of them.
QStringList inEachUnit(const Path& path, const QString& text);

/// As YAML, in the manner of `old`, which may be null. Throws Refusal, which says what is wrong with it.
std::string yamlFor(const Path& path, const QString& typed, const QString& unit, const Node* old, const Draft& draft,
                    const Layout& layout);

}  // namespace sandtable
