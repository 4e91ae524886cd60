#include "core/editing/manner.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/editing/json.h"

namespace sandtable {
namespace {

/// A changed line of a folded text is broken only if it grows past this.
constexpr std::size_t kFoldWidth = 116;

std::size_t bytesIntoLine(std::string_view text, std::size_t offset) {
    return offset - lineStart(text, offset);
}

bool isIndentedBlock(const Syntax& part) {
    return part.block && !part.children.empty();
}

struct Examples {
    std::optional<std::size_t> map;
    std::optional<std::size_t> list;
    std::optional<std::size_t> dash;

    void seek(const std::string& text, const Syntax& part) {
        for (std::size_t index = 0; part.block && index < part.children.size() && !(map && list && dash); ++index) {
            const Syntax& child = part.children[index];
            if (part.isList()) {
                const std::size_t at = dashOf(text, part, index);
                if (!dash && !child.isBlank() && child.span.begin < lineEnd(text, at)) {
                    dash = child.span.begin - at;
                }
            } else if (auto& found = child.isMap() ? map : list; !found && index % 2 == 1 && isIndentedBlock(child)) {
                const std::size_t outer = bytesIntoLine(text, part.children[index - 1].span.begin);
                found = std::max(bytesIntoLine(text, child.body), outer) - outer;
            }
            seek(text, child);
        }
    }
};

class Reindenter {
public:
    Reindenter(const std::string& yaml, const Manner& manner) : yaml_(yaml), manner_(manner) {}

    std::string result() {
        place(parseSyntax(yaml_).root, 0);
        std::string lines;
        std::ptrdiff_t shift = 0;  // Lines that go on, and comments, move with the key or dash above them.
        for (std::size_t at = 0; at < yaml_.size();) {
            const std::size_t end = lineEnd(yaml_, at);
            std::size_t from = std::min(yaml_.find_first_not_of(' ', at), end);
            const auto marks = columns_.lower_bound(at);
            if (from < end && (marks == columns_.end() || marks->first >= end)) {
                lines.append(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(from - at) + shift, 0), ' ');
            }
            const std::size_t start = lines.size();
            for (auto mark = marks; mark != columns_.end() && mark->first < end; ++mark) {
                lines += mark->first > from ? "-" : "";
                lines.resize(start + mark->second, ' ');
                from = mark->first;
                shift = static_cast<std::ptrdiff_t>(mark->second) - static_cast<std::ptrdiff_t>(from - at);
            }
            lines.append(yaml_, from, end + 1 - from);
            at = end + 1;
        }
        return lines;
    }

private:
    void place(const Syntax& part, std::size_t column) {
        for (std::size_t index = 0; part.block && index < part.children.size(); ++index) {
            const Syntax& child = part.children[index];
            if (part.isList()) {
                columns_[dashOf(yaml_, part, index)] = column;
                if (!child.isBlank() && (!child.block || child.kind != Syntax::Kind::Scalar)) {
                    columns_[child.span.begin] = column + manner_.dashWidth;
                }
                place(child, column + manner_.dashWidth);
            } else if (index % 2 == 0) {
                columns_[child.span.begin] = column;
            } else {
                place(child, column + (child.isMap() ? manner_.mapIndent : manner_.listIndent));
            }
        }
    }

    const std::string& yaml_;
    Manner manner_;
    std::map<std::size_t, std::size_t> columns_;  ///< For each dash, item and key, by its offset.
};

/// The offsets in `text` at which lines end, if those of `old` that it still has are to stay.
std::set<std::size_t> keptBreaks(const std::string& text, std::string_view old) {
    const auto isEdge = [&](std::size_t at) { return at >= text.size() || text[at] == ' ' || text[at] == '\n'; };
    std::set<std::size_t> breaks;
    std::size_t done = 0;
    bool changed = false;  // Whether an old line since `done` is gone. If not, new words join the line above.
    for (std::size_t at = lineEnd(old, 0); (at = old.find_first_not_of(" \r\n", at)) < old.size();) {
        const std::string_view line = old.substr(at, lineEnd(old, at) - at);
        at += line.size();
        std::size_t found = text.find(line, done);
        while (found != std::string::npos && !(isEdge(found - 1) && isEdge(found + line.size()))) {
            found = text.find(line, found + 1);
        }
        if (found == std::string::npos) {
            breaks.insert(done);
            changed = true;
            continue;
        }
        if (changed || done > 0) {
            breaks.insert(found - 1);
        }
        done = found + line.size();
        changed = false;
    }
    return breaks;
}

}  // namespace

Manner mannerOf(const std::string& text, const Syntax& root) {
    Manner manner{.json = isJson(text, root)};
    if (manner.json) {
        const std::size_t first = root.children.empty() ? 0 : root.children.front().span.begin;
        manner.mapIndent = first > lineEnd(text, root.body) ? bytesIntoLine(text, first) : manner.mapIndent;
        return manner;
    }
    Examples found;
    found.seek(text, root);
    manner.dashWidth = found.dash.value_or(std::size_t{2});
    manner.mapIndent = std::max(found.map.value_or(std::max(found.list.value_or(0), manner.dashWidth)), std::size_t{1});
    manner.listIndent = found.list.value_or(manner.mapIndent);
    return manner;
}

std::size_t dashOf(const std::string& text, const Syntax& list, std::size_t index) {
    std::size_t at = index == 0 ? list.body : lineEnd(text, list.children[index - 1].span.end);
    while (text[at = text.find_first_not_of(" \t\r\n", at)] == '#') {
        at = lineEnd(text, at);
    }
    return at;
}

std::string reindented(const std::string& yaml, const Manner& manner) {
    return Reindenter(yaml, manner).result();
}

std::string refolded(const std::string& yaml, std::string_view old) {
    const std::string meant = parseSyntax(yaml + '\n').root.text;
    const std::string text = meant.substr(0, meant.find_last_not_of('\n') + 1);
    const std::set<std::size_t> breaks = keptBreaks(text, old);
    std::string lines = text.size() < meant.size() ? ">\n  " : ">-\n  ";
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool between =
            text[at] == ' ' && at > start && text[at - 1] != ' ' && text[at + 1] != ' ' && text[at + 1] != '\n';
        const std::size_t reach = std::min(text.find_first_of(" \n", at + 1), text.size()) - start;
        const bool full = between && reach > kFoldWidth && old.find(text.substr(start, reach)) == old.npos;
        if (text[at] == '\n') {
            lines += text[at + 1] == '\n' ? "\n" : "\n\n  ";
            start = at + 1;
        } else if (between && (breaks.contains(at) || full)) {
            lines += "\n  ";
            start = at + 1;
        } else {
            lines += text[at];
        }
    }
    return parseSyntax(lines + '\n').root.text == meant ? lines : yaml;
}

}  // namespace sandtable
