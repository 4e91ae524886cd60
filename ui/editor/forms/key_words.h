// What the forms call a scenario's keys and fixed words, in the user's language. For the window's thread.
#pragma once

#include <QString>
#include <string_view>

#include "core/editing/path.h"

namespace sandtable {

/// The name of the section whose keys may stand in this part. Empty if the user chooses them.
std::string_view sectionAt(const Path& holder);

/// Of the key that the path ends with. A name that the user chose stands for itself.
QString keyLabel(const Path& path);
QString keyTip(const Path& path);

/// Of one of a key's fixed words, such as `detected`, or of a section, such as `sensor`.
QString wordLabel(std::string_view word);

}  // namespace sandtable
