// A scenario's bytes as a text field holds them: in UTF-16, with one character for any line end, and without a byte
// order mark. Pure functions, for any thread.
#pragma once

#include <QString>
#include <string>

#include "core/editing/syntax.h"

namespace sandtable {

QString shownText(const std::string& text);
int positionOf(const std::string& text, std::size_t offset);
std::size_t offsetAt(const std::string& text, int position);

/// The shortest stretch of one text that makes it the other.
struct Difference {
    int position = 0;
    int removed = 0;
    QString inserted;
};
Difference differenceBetween(const QString& before, const QString& after);

/// New lines end as the line that they are typed in does.
Splice spliceFor(const std::string& text, const Difference& difference);

}  // namespace sandtable
