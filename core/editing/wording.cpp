#include "core/editing/wording.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/formats/units.h"
#include "core/scenario/yaml_tree.h"

namespace sandtable {
namespace {

constexpr std::string_view kFigures = "0123456789.";
constexpr double kMetresPerDegree = 111'000;

/// YAML ends a line at these three too.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kOtherLineEnds{
    {{"\xC2\x85", "\\u0085"}, {"\xE2\x80\xA8", "\\u2028"}, {"\xE2\x80\xA9", "\\u2029"}}};

bool needsEscapes(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }) ||
           std::ranges::any_of(kOtherLineEnds, [&](const auto& end) { return text.find(end.first) != text.npos; });
}

std::string doubleQuoted(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const auto* end =
            std::ranges::find_if(kOtherLineEnds, [&](const auto& each) { return text.starts_with(each.first); });
        const auto c = static_cast<unsigned char>(text.front());
        if (end != kOtherLineEnds.end()) {
            quoted += end->second;
        } else if (c < ' ' || c == 0x7F) {
            quoted += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", c);
        } else {
            quoted += (c == '"' || c == '\\' ? "\\" : "") + std::string(1, text.front());
        }
        text.remove_prefix(end != kOtherLineEnds.end() ? end->first.size() : 1);
    }
    return quoted + '"';
}

std::string singleQuoted(std::string_view text) {
    std::string quoted = "'";
    for (const char c : text) {
        quoted.append(c == '\'' ? 2 : 1, c);
    }
    return quoted + '\'';
}

std::string quotedText(std::string_view text) {
    return text.find_first_of("\"\\") != text.npos && !needsEscapes(text) ? singleQuoted(text) : doubleQuoted(text);
}

bool standsPlain(std::string_view text) {
    if (text.empty() || text == "~" || text == "null" || text == "<<" || text == "-" || needsEscapes(text)) {
        return false;
    }
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    return std::string_view(" ?:#&*!|>'\"%@`").find(text.front()) == text.npos && text.back() != ' ' &&
           text.back() != ':' && text.find_first_of(",[]{}?") == text.npos && !has(": ") && !has(" #") &&
           !text.starts_with("- ") && !text.starts_with("---") && !text.starts_with("...");
}

int decimalsOf(std::string_view number) {
    const std::size_t dot = number.find('.');
    return dot == number.npos ? 0 : static_cast<int>(number.size() - dot - 1);
}

std::string decimalText(double value, int decimals) {
    const std::string text = fmt::format("{:.{}f}", value, decimals);
    return text.find_first_not_of("-0.") == std::string::npos && text.front() == '-' ? text.substr(1) : text;
}

std::string roundedText(double value, double slack) {
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(slack))), -9, 9);
    const double grain = std::pow(10.0, -decimals);
    std::string text = decimalText(std::round(value / grain) * grain, std::max(decimals, 0));
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text;
}

/// A text as its runs of figures, and what stands before, between and after them.
struct Runs {
    std::vector<std::string> numbers;
    std::vector<std::string> gaps{""};

    explicit Runs(std::string_view text) {
        bool inNumber = false;
        for (const char c : text) {
            const bool figure = kFigures.find(c) != kFigures.npos;
            if (figure && !inNumber) {
                numbers.emplace_back();
                gaps.emplace_back();
            }
            inNumber = figure;
            (figure ? numbers : gaps).back() += c;
        }
    }
};

/// With the letter of the hemisphere, or else the sign, put right.
void takeHemisphere(std::vector<std::string>& gaps, bool negative, bool latitude) {
    for (std::string* gap : {&gaps.front(), &gaps.back()}) {
        if (const std::size_t letter = gap->find_last_of("NSEWnsew"); letter != std::string::npos) {
            const int toSmall = (*gap)[letter] >= 'a' ? 'a' - 'A' : 0;
            (*gap)[letter] = static_cast<char>((latitude ? "NS" : "EW")[negative ? 1 : 0] + toSmall);
            return;
        }
    }
    std::erase_if(gaps.front(), [](char c) { return c == '-' || c == '+'; });
    gaps.front() += negative ? "-" : "";
}

}  // namespace

std::string yamlText(std::string_view text) {
    return standsPlain(text) ? std::string(text) : quotedText(text);
}

std::string yamlTextLike(std::string_view text, std::string_view source) {
    if (source.starts_with('\'') && !needsEscapes(text)) {
        return singleQuoted(text);
    }
    return source.starts_with('"') ? doubleQuoted(text) : yamlText(text);
}

std::string flowText(const Node& node) {
    if (node.isScalar()) {
        return node.isNull() ? "null" : node.style == Node::Style::Plain ? yamlText(node.text) : quotedText(node.text);
    }
    std::vector<std::string> parts;
    parts.reserve(node.items.size() + node.entries.size());
    for (const NodePtr& item : node.items) {
        parts.push_back(flowText(*item));
    }
    for (const Node::Entry& entry : node.entries) {
        parts.push_back(yamlText(entry.key->text) + ": " + flowText(*entry.value));
    }
    return fmt::format("{}{}{}", node.isList() ? '[' : '{', fmt::join(parts, ", "), node.isList() ? ']' : '}');
}

std::string flowText(const std::string& yaml) {
    std::vector<Fault> faults;
    const NodePtr node = parseYaml(yaml, {}, faults);
    if (!faults.empty()) {
        throw BadInput(faults);
    }
    return node ? flowText(*node) : "null";
}

int decimalsFor(double metres) {
    return std::clamp(static_cast<int>(std::ceil(std::log10(kMetresPerDegree / metres))), 2, 7);
}

std::string pointText(const GeoPoint& point, int decimals) {
    return fmt::format("[{}, {}{}]", decimalText(point.lat, decimals), decimalText(point.lon, decimals),
                       point.alt == 0 ? "" : ", " + roundedText(point.alt, 0.01));
}

std::string exactPointText(const GeoPoint& point, const Node* written) {
    const auto isLiteral = [](const Node& node) { return flowText(node).find_first_of("$=") == std::string::npos; };
    if (written && isLiteral(*written) &&
        (written->isList() || written->find("lat") || !pairLike(point, written->text, 0).empty())) {
        return flowText(*written);
    }
    constexpr double kDecimetre = 1.1e-6;
    return fmt::format("[{}, {}{}]", roundedText(point.lat, kDecimetre), roundedText(point.lon, kDecimetre),
                       point.alt == 0 ? "" : ", " + roundedText(point.alt, 0.01));
}

std::string coordinateLike(double angle, bool latitude, std::string_view like, int decimals) {
    Runs runs(like);
    const std::size_t count = runs.numbers.size();
    if (count == 0 || count > 3) {
        return decimalText(angle, decimals);
    }
    // A minute is nearly two decimals finer than a degree.
    const int places =
        std::clamp(std::max(decimalsOf(runs.numbers.back()), decimals - 2 * static_cast<int>(count - 1)), 0, 9);
    const double scale = std::pow(10.0, places);
    double left = std::round(std::abs(angle) * std::pow(60.0, count - 1) * scale);
    takeHemisphere(runs.gaps, angle < 0 && left > 0, latitude);
    for (std::size_t index = count; index-- > 0;) {
        const bool last = index == count - 1;
        const double whole = 60 * (last ? scale : 1);
        const double own = index == 0 ? left : std::fmod(left, whole);
        left = (left - own) / whole;
        std::string& number = runs.numbers[index];
        const std::size_t before = std::min(number.find('.'), number.size());
        const std::size_t width = number.starts_with('0') || index > 0 ? before : 1;
        number = fmt::format("{:0{}.{}f}", last ? own / scale : own, width + (last && places > 0 ? places + 1 : 0),
                             last ? places : 0);
    }
    std::string text = runs.gaps.front();
    for (std::size_t index = 0; index < count; ++index) {
        text += runs.numbers[index] + runs.gaps[index + 1];
    }
    const std::optional<double> read = latitude ? parseLatitude(text) : parseLongitude(text);
    return read && std::abs(*read - angle) < 0.02 ? text : decimalText(angle, decimals);
}

std::string pairLike(const GeoPoint& point, const std::string& like, int decimals) {
    const std::size_t comma = like.find(',');
    const bool letterFirst = like.starts_with('N') || like.starts_with('S');
    const std::size_t cut = comma != like.npos ? comma
                            : letterFirst      ? like.find_first_of("EW")
                                               : like.find_first_of("NS") + 1;
    if (cut == 0 || cut >= like.size()) {
        return {};
    }
    const std::string lat = like.substr(0, cut);
    const std::string lon = like.substr(cut + (cut == comma ? 1 : 0));
    if (!parseLatitude(lat) || !parseLongitude(lon)) {
        return {};
    }
    return coordinateLike(point.lat, true, lat, decimals) + (cut == comma ? "," : "") +
           coordinateLike(point.lon, false, lon, decimals);
}

std::string quantityLike(double value, std::string_view like, double slack) {
    const std::string_view rest = like.substr(std::min(like.find_first_not_of("0123456789.+-"), like.size()));
    const std::optional<Quantity> unit = parseUnit(rest.substr(std::min(rest.find_first_not_of(' '), rest.size())));
    return unit && !rest.empty() ? roundedText(value / unit->value, slack / unit->value) + std::string(rest)
                                 : roundedText(value, slack);
}

std::string lengthText(double metres, double slack) {
    return quantityLike(metres, metres < 1000 ? "1 m" : "1 km", slack);
}

std::string timeLike(Time time, std::string_view like) {
    using namespace std::chrono_literals;
    if (parseNumber(like)) {
        return secondsText(time);
    }
    if (like.find(':') == like.npos || !parseTime(like)) {
        return spanText(time);
    }
    const Time seconds = time % Time(1min);
    return fmt::format("{:02}:{:02}:{}{}", time / Time(1h), time % Time(1h) / Time(1min), seconds < 10s ? "0" : "",
                       secondsText(seconds));
}

}  // namespace sandtable
