// The bytes of a post, as docs/recordings.md describes them.
#include "core/scenario/node_post.h"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>

#include "core/formats/fault.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

constexpr std::array kPostTexts{&NodeMessage::entity, &NodeMessage::text, &NodeMessage::other};
constexpr std::array kPostNumbers{&NodeMessage::speed, &NodeMessage::heading, &NodeMessage::altitude,
                                  &NodeMessage::climbRate};

/// The bits that say which parts a message has. Its texts and numbers come first.
constexpr std::uint64_t kHasDomain = 1 << 7;
constexpr std::uint64_t kHasPoints = 1 << 8;
constexpr std::uint64_t kHasFields = 1 << 9;

enum class ValueTag : std::uint8_t { Number, False, True, Text };

struct PostWriter {
    std::string bytes;

    void whole(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) {
            bytes.push_back(static_cast<char>(value | 0x80));
        }
        bytes.push_back(static_cast<char>(value));
    }

    void number(double value) {
        for (int shift = 0; shift < 64; shift += 8) {
            bytes.push_back(static_cast<char>(std::bit_cast<std::uint64_t>(value) >> shift));
        }
    }

    void text(std::string_view value) {
        whole(value.size());
        bytes += value;
    }

    void field(const Field& field) {
        text(field.name);
        if (const auto* flag = std::get_if<bool>(&field.value)) {
            whole(static_cast<std::uint64_t>(*flag ? ValueTag::True : ValueTag::False));
        } else if (const auto* amount = std::get_if<double>(&field.value)) {
            whole(static_cast<std::uint64_t>(ValueTag::Number));
            number(*amount);
        } else {
            whole(static_cast<std::uint64_t>(ValueTag::Text));
            text(std::get<std::string>(field.value));
        }
    }

    void message(const NodeMessage& message) {
        std::uint64_t parts = (message.domain != Domain::Unknown ? kHasDomain : 0) |
                              (message.points.empty() ? 0 : kHasPoints) | (message.fields.empty() ? 0 : kHasFields);
        int bit = 0;
        for (const auto member : kPostTexts) {
            parts |= std::uint64_t{!(message.*member).empty()} << bit++;
        }
        for (const auto member : kPostNumbers) {
            parts |= std::uint64_t{(message.*member).has_value()} << bit++;
        }
        whole(static_cast<std::uint64_t>(message.kind));
        whole(parts);
        for (const auto member : kPostTexts) {
            if (!(message.*member).empty()) {
                text(message.*member);
            }
        }
        for (const auto member : kPostNumbers) {
            if (const std::optional<double>& value = message.*member) {
                number(*value);
            }
        }
        if ((parts & kHasDomain) != 0) {
            whole(static_cast<std::uint64_t>(message.domain));
        }
        if ((parts & kHasPoints) != 0) {
            whole(message.points.size());
        }
        for (const NodeMessage::Point& point : message.points) {
            number(point.lat);
            number(point.lon);
            whole(point.alt ? 1 : 0);
            if (point.alt) {
                number(*point.alt);
            }
        }
        if ((parts & kHasFields) != 0) {
            whole(message.fields.size());
        }
        std::ranges::for_each(message.fields, [this](const Field& each) { field(each); });
    }
};

struct PostReader {
    std::string_view rest;

    [[noreturn]] static void damaged() { throw RunError("the journal of the nodes' messages is damaged"); }

    std::string_view take(std::uint64_t count) {
        if (count > rest.size()) {
            damaged();
        }
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t whole() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1)[0]);
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        damaged();
    }

    template <class Enum>
    Enum upTo(Enum last) {
        const std::uint64_t value = whole();
        if (value > static_cast<std::uint64_t>(last)) {
            damaged();
        }
        return static_cast<Enum>(value);
    }

    double number() {
        std::uint64_t bits = 0;
        int shift = 0;
        for (const char byte : take(8)) {
            bits |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return std::bit_cast<double>(bits);
    }

    std::string text() { return std::string(take(whole())); }

    Field field() {
        Field field{text()};
        const ValueTag tag = upTo(ValueTag::Text);
        if (tag == ValueTag::Number) {
            field.value = number();
        } else if (tag == ValueTag::Text) {
            field.value = text();
        } else {
            field.value = tag == ValueTag::True;
        }
        return field;
    }

    NodeMessage message() {
        NodeMessage message{upTo(NodeMessage::Kind::Leave)};
        const std::uint64_t parts = whole();
        int bit = 0;
        for (const auto member : kPostTexts) {
            if ((parts >> bit++ & 1) != 0) {
                message.*member = text();
            }
        }
        for (const auto member : kPostNumbers) {
            if ((parts >> bit++ & 1) != 0) {
                message.*member = number();
            }
        }
        message.domain = (parts & kHasDomain) != 0 ? upTo(Domain::Fixed) : Domain::Unknown;
        for (std::uint64_t left = (parts & kHasPoints) != 0 ? whole() : 0; left > 0; --left) {
            message.points.push_back({number(), number(), whole() != 0 ? std::optional(number()) : std::nullopt});
        }
        for (std::uint64_t left = (parts & kHasFields) != 0 ? whole() : 0; left > 0; --left) {
            message.fields.push_back(field());
        }
        return message;
    }
};

}  // namespace

std::string encodePost(std::string_view node, const std::vector<NodeMessage>& messages) {
    PostWriter writer;
    if (!messages.empty()) {
        writer.text(node);
        writer.whole(messages.size());
        std::ranges::for_each(messages, [&](const NodeMessage& message) { writer.message(message); });
    }
    return std::move(writer.bytes);
}

std::vector<NodeLetter> decodePost(std::string_view post) {
    std::vector<NodeLetter> letters;
    for (PostReader reader{post}; !reader.rest.empty();) {
        NodeLetter& letter = letters.emplace_back(NodeLetter{reader.text()});
        for (std::uint64_t left = reader.whole(); left > 0; --left) {
            letter.messages.push_back(reader.message());
        }
    }
    return letters;
}

bool isPlainName(std::string_view name) {
    constexpr std::size_t kLongestName = 100;
    return !name.empty() && name.size() <= kLongestName && name.front() != ' ' && name.back() != ' ' &&
           std::ranges::none_of(name, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; });
}

std::string nodesLacking(const Scenario& scenario) {
    std::string names;
    for (const Scenario::NamedNode& node : scenario.nodes) {
        names +=
            fmt::format("{}'{}'", names.empty() ? "" : (&node == &scenario.nodes.back() ? " and " : ", "), node.name);
    }
    return names.empty()
               ? ""
               : fmt::format("the scenario waits for the node{} {}", scenario.nodes.size() > 1 ? "s" : "", names);
}

void refuseToRunWithoutNodes(const Scenario& scenario) {
    if (!scenario.nodes.empty()) {
        throw BadInput(
            {scenario.file},
            nodesLacking(scenario) +
                ", but nothing listens for nodes; use 'run --listen HOST:PORT', or a recording of such a run");
    }
}

}  // namespace sandtable
