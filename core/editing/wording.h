// Writes values as they would stand in a scenario, and where there is one, in the manner of the value replaced.
// Pure functions, for any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/geo/point.h"
#include "core/kernel/time.h"

namespace sandtable {

struct Node;

/// YAML that reads back as just this text, wherever it stands. It has quotes only if it needs them.
std::string yamlText(std::string_view text);

/// The same, with quotes like those of `source`.
std::string yamlTextLike(std::string_view text, std::string_view source);

/// On one line, with aliases written out. Comments are lost.
std::string flowText(const Node& node);

/// The same for YAML. Throws BadInput if it is none.
std::string flowText(const std::string& yaml);

/// How many decimals of a degree tell places this far apart.
int decimalsFor(double metres);

/// "[50.7935, -1.1105]", with the altitude unless it is 0.
std::string pointText(const GeoPoint& point, int decimals);

/// A point as it is `written`, if that is in plain coordinates; or else to a decimetre, with no needless zeros.
std::string exactPointText(const GeoPoint& point, const Node* written);

/// A latitude or longitude spelt as `like` is, be that -1.11 or 1°06.6'W, and at least as finely.
std::string coordinateLike(double angle, bool latitude, std::string_view like, int decimals);

/// The same for both in one text, such as "50 47.4N 1 06.6W". Nothing if `like` is no such text.
std::string pairLike(const GeoPoint& point, const std::string& like, int decimals);

/// A length or angle, given in m or degrees, in the unit of `like`, and rounded by at most `slack` of those.
std::string quantityLike(double value, std::string_view like, double slack);

/// "450 m" or "12.5 km", rounded by at most `slack` metres.
std::string lengthText(double metres, double slack);

/// As hh:mm:ss or in bare seconds if `like` is; otherwise such as "1 h 30 min".
std::string timeLike(Time time, std::string_view like);

}  // namespace sandtable
