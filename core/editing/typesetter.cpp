#include "core/editing/typesetter.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/editing/json.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

constexpr std::size_t kLineWidth = 120;
constexpr std::size_t kIndent = 2;

bool isBlockCollection(const Syntax& part) {
    return part.block && part.kind != Syntax::Kind::Scalar;
}

/// As it can stand between brackets.
std::string inFlow(const std::string& value) {
    const Syntax alone = parseSyntax(value).root;
    if (alone.block || alone.isBlank() || value.find('\n') != std::string::npos) {
        return flowText(value);
    }
    if (!alone.plain) {
        return value;
    }
    const ParsedSyntax listed = parseSyntax("[" + value + "]");
    return listed.whole && listed.root.children.size() == 1 && listed.root.children[0].text == alone.text
               ? value
               : yamlText(alone.text);
}

std::string newLine(std::size_t indent) {
    return '\n' + std::string(indent, ' ');
}

/// Without the mark of `keepingLines`.
std::string unmarked(const std::string& item) {
    return item.substr(0, item.find_last_not_of('\n') + 1);
}

std::string indented(const std::string& lines, std::size_t indent) {
    std::string result;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at] != '\n') {
            result += lines[at];
        } else {
            result += newLine(lines[at + 1] == '\n' ? 0 : indent);
        }
    }
    return result;
}

/// What follows a key's colon: on the same line, and on the lines below.
std::pair<std::string, std::string> headAndTail(const std::string& value) {
    if (isBlockCollection(parseSyntax(value).root)) {
        return {{}, indented('\n' + value, kIndent)};
    }
    const std::size_t cut = std::min(value.find('\n'), value.size());
    return {value.substr(0, cut), value.substr(cut)};
}

}  // namespace

std::string entryText(const std::string& key, const std::string& value, bool block) {
    if (!block) {
        return fmt::format("{{{}: {}}}", yamlText(key), inFlow(value));
    }
    const auto [head, tail] = headAndTail(value);
    return yamlText(key) + (head.empty() ? ":" : ": ") + head + tail;
}

std::string listText(const std::vector<std::string>& items, bool block) {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const std::string& item : items) {
        parts.push_back(block ? "- " + indented(unmarked(item), kIndent) : inFlow(unmarked(item)));
    }
    return block ? fmt::format("{}", fmt::join(parts, "\n")) : fmt::format("[{}]", fmt::join(parts, ", "));
}

std::string withSplices(const std::string& text, Splices splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& each) { return each.span.begin; });
    std::string result;
    std::size_t at = 0;
    for (const Splice& splice : splices) {
        result.append(text, at, std::max(splice.span.begin, at) - at).append(splice.text);
        at = std::max(at, splice.span.end);
    }
    return result.append(text, at);
}

std::string Typesetter::with(Splices splices) const {
    for (Splice& splice : splices) {
        std::size_t end = lineEnd(text_, splice.span.end);
        end = end < text_.size() ? end : lineEnd(text_, 0);
        const std::string ending = end < text_.size() ? text_.substr(end, nextLine(end) - end) : "\n";
        std::string ended;
        for (const char c : splice.text) {
            ended += c == '\n' ? ending : std::string(c == '\r' ? 0 : 1, c);
        }
        splice.text = std::move(ended);
    }
    return withSplices(text_, std::move(splices));
}

std::size_t Typesetter::column(std::size_t offset) const {
    const std::size_t start = lineStart(text_, offset);
    return std::ranges::count_if(std::string_view(text_).substr(start, offset - start),
                                 [](char byte) { return (byte & 0xC0) != 0x80; });
}

bool Typesetter::opensLine(std::size_t offset) const {
    return text_.find_first_not_of(" \t", lineStart(text_, offset)) >= offset;
}

bool Typesetter::holds(Span span, std::string_view characters) const {
    return std::string_view(text_).substr(span.begin, span.size()).find_first_of(characters) != std::string_view::npos;
}

std::size_t Typesetter::nextLine(std::size_t offset) const {
    const std::size_t end = lineEnd(text_, offset);
    return std::min(end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1), text_.size());
}

bool Typesetter::isBlankLine(std::size_t offset) const {
    return text_.find_first_not_of(" \t", offset) >= lineEnd(text_, offset);
}

std::size_t Typesetter::indentAt(std::size_t offset) const {
    return column(text_.find_first_not_of(" \t", lineStart(text_, offset)));
}

bool Typesetter::oneToALine(const Syntax& holder) const {
    for (std::size_t index = 0; index < holder.children.size(); index += holder.isMap() ? 2 : 1) {
        if (!opensLine(holder.children[index].span.begin)) {
            return false;
        }
    }
    return !holder.children.empty();
}

/// For a holder in brackets. JSON takes several lines if the holder's parts have their own, and above all if `like`
/// does.
std::string Typesetter::flowing(const std::string& value, const Syntax& holder, const Syntax* like) const {
    if (!manner_.json) {
        return inFlow(unmarked(value));
    }
    std::string json = jsonText(value, {});
    if (!oneToALine(holder)) {
        return json;
    }
    return jsonLines(json, indentAt(holder.children.front().span.begin), manner_.mapIndent, like && oneToALine(*like));
}

std::pair<std::string, std::string> Typesetter::underKey(const std::string& value) const {
    const Syntax root = parseSyntax(value).root;
    if (!isBlockCollection(root)) {
        return headAndTail(value);
    }
    return {{}, indented('\n' + reindented(value, manner_), root.isMap() ? manner_.mapIndent : manner_.listIndent)};
}

/// In brackets, after the last part. That one's comment stays on its line.
Splices Typesetter::addLines(std::size_t after, std::size_t indent, const std::vector<std::string>& parts) const {
    const bool comma = text_[text_.find_first_not_of(" \t", after)] == ',';
    std::string lines;
    for (const std::string& part : parts) {
        lines += newLine(indent) + part + (comma || &part != &parts.back() ? "," : "");
    }
    return {{{after, after}, comma ? "" : ","}, {{lineEnd(text_, after), lineEnd(text_, after)}, lines}};
}

/// A list in brackets that would pass the line's width is broken between its items.
std::string Typesetter::wrapped(const std::string& value, std::size_t start) const {
    if (start + value.size() <= kLineWidth || !value.starts_with('[')) {
        return value;
    }
    std::string result = "[";
    std::size_t width = start + 1;
    for (const Syntax& item : parseSyntax(value).root.children) {
        if (result.size() > 1) {
            const bool fits = width + item.span.size() + 3 <= kLineWidth;
            result += fits ? ", " : "," + newLine(start + 1);
            width = fits ? width + 2 : start + 1;
        }
        result += value.substr(item.span.begin, item.span.size());
        width += item.span.size();
    }
    return result + ']';
}

Splices Typesetter::replace(const Syntax& holder, std::size_t child, const std::string& value) const {
    const Syntax& old = holder.children[child];
    const Span body{old.body, old.span.end};
    const std::string gap = old.isBlank() ? " " : "";
    if (!holder.block) {
        const bool bareKey = old.isBlank() && holder.isMap();
        return {bareKey ? Splice{{holder.children[child - 1].span.end, body.end}, ": " + inFlow(value)}
                        : Splice{body, flowing(value, holder, &old)}};
    }
    if (holder.isMap()) {
        return replaceUnderKey(holder.children[child - 1], old, value);
    }
    // A block on an anchor's line would hand the anchor to its first key.
    const bool anchored = old.body > old.span.begin && !opensLine(old.body);
    return {
        {body, gap + indented(anchored ? inFlow(value) : reindented(value, manner_), column(old.body) + gap.size())}};
}

/// A text after `|` or `>` for another keeps its indentation, and its lines if it is folded.
Splices Typesetter::replaceProse(const Syntax& old, const std::string& value) const {
    const std::string_view written = std::string_view(text_).substr(old.body, old.span.end - old.body);
    const auto [head, tail] = headAndTail(written.starts_with('>') ? refolded(value, written) : value);
    const std::size_t top = lineEnd(text_, old.body);
    const std::size_t indent = column(text_.find_first_not_of(" \r\n", top));
    const std::size_t end = head.find('#') == std::string::npos ? text_.find_first_of(" \t\r\n", old.body) : top;
    return {{{old.body, end}, head}, {{top, old.span.end}, indented(tail, std::max(indent, kIndent) - kIndent)}};
}

/// A comment at the end of the key's line stays there.
Splices Typesetter::replaceUnderKey(const Syntax& key, const Syntax& old, const std::string& value) const {
    if (old.block && !old.text.empty() && (value.starts_with('|') || value.starts_with('>'))) {
        return replaceProse(old, value);
    }
    const auto [head, tail] = underKey(value);
    const std::string below = indented(tail, column(key.span.begin));
    const std::size_t colon = text_.find(':', key.span.end) + 1;
    const std::size_t end = lineEnd(text_, old.span.end);
    if (isBlockCollection(old)) {
        const std::size_t at = old.span.begin < old.body ? text_.find_first_of(" \t\r\n", old.span.begin) : colon;
        return {{{at, at}, head.empty() ? "" : " " + wrapped(head, column(at) + 1)},
                {{lineEnd(text_, at), end}, below}};
    }
    if (head.empty()) {
        return {{{text_.find_last_not_of(" \t", old.body - 1) + 1, old.span.end}, {}}, {{end, end}, below}};
    }
    const std::string gap = old.isBlank() ? " " : "";
    return {{{old.body, old.span.end}, gap + wrapped(head, column(old.body) + gap.size())}, {{end, end}, below}};
}

Splices Typesetter::addEntry(const Syntax& map, std::size_t position, const std::string& key, const std::string& value,
                             bool spaced) const {
    const std::vector<Syntax>& children = map.children;
    if (!map.block) {
        const std::string entry = yamlTextLike(key, manner_.json ? "\"" : "") + ": " + flowing(value, map, nullptr);
        const std::size_t at = position == 0 ? map.body + 1 : children[2 * position - 1].span.end;
        if (text_[map.body] != '{') {  // A pair in a list may go without braces.
            return {{{map.body, map.body}, "{"}, {{map.span.end, map.span.end}, ", " + entry + "}"}};
        }
        if (oneToALine(map)) {
            const std::size_t indent = column(children.front().span.begin);
            if (2 * position < children.size()) {
                const std::size_t next = children[2 * position].span.begin;
                return {{{next, next}, entry + "," + newLine(indent)}};
            }
            return map.span.end > lineEnd(text_, at) ? addLines(at, indent, {entry})
                                                     : Splices{{{at, at}, "," + newLine(indent) + entry}};
        }
        return {{{at, at}, position > 0 ? ", " + entry : entry + (children.empty() ? "" : ", ")}};
    }
    const std::size_t indent = column(children.front().span.begin);
    const auto [head, tail] = underKey(value);
    const std::string name = yamlText(key) + (head.empty() ? ":" : ": ");
    const std::string entry = name + wrapped(head, indent + name.size()) + indented(tail, indent);
    if (position == 0) {
        const std::size_t at = children.front().span.begin;
        return {{{at, at}, entry + newLine(indent)}};
    }
    const std::size_t at = lineEnd(text_, children[2 * position - 1].span.end);
    return {{{at, at}, (spaced && head.empty() ? "\n" : "") + newLine(indent) + entry}};
}

Splices Typesetter::addItems(const Syntax& list, std::size_t index, const std::vector<std::string>& items) const {
    if (!list.block) {
        return addFlowItems(list, index, items);
    }
    const std::size_t count = list.children.size();
    const Syntax& neighbour = list.children[index == 0 ? 0 : index - 1];
    const std::size_t first = dashOf(text_, list, 0);
    const std::size_t indent = column(first);
    const bool apart = count > 1
                           ? isBlankLine(nextLine(list.children[count - 2].span.end))
                           : holds(neighbour.span, "\r\n") && unmarked(items.front()).find('\n') != std::string::npos;
    const std::string gap = (apart ? "\n" : "") + newLine(indent);
    Manner manner = manner_;
    if (const Syntax& top = list.children.front(); !top.isBlank() && top.span.begin < lineEnd(text_, first)) {
        manner.dashWidth = top.span.begin - first;
    }
    std::string added;
    for (const std::string& item : items) {
        const bool likeNeighbour = neighbour.isMap() && !neighbour.block && item.find('#') == std::string::npos &&
                                   !item.ends_with('\n') &&
                                   indent + manner.dashWidth + inFlow(item).size() <= kLineWidth;
        const std::string lines =
            indented(reindented(listText({likeNeighbour ? inFlow(item) : item}, true), manner), indent);
        added += index == 0 ? lines + gap : gap + lines;
    }
    const std::size_t at = index == 0 ? first : lineEnd(text_, neighbour.span.end);
    return {{{at, at}, added}};
}

Splices Typesetter::addFlowItems(const Syntax& list, std::size_t index, const std::vector<std::string>& items) const {
    const std::vector<Syntax>& children = list.children;
    const std::size_t indent = column(children.front().span.begin);
    const bool ownLines = oneToALine(list);
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const std::string& item : items) {
        parts.push_back(flowing(item, list, &children[index == 0 ? 0 : index - 1]));
    }
    const bool last = index == children.size();
    const std::size_t at = last ? children.back().span.end : children[index].span.begin;
    if (last && ownLines && list.span.end > lineEnd(text_, at)) {
        return addLines(at, indent, parts);
    }
    std::string added;
    std::size_t width = column(lineEnd(text_, at));
    const bool minified = manner_.json && lineEnd(text_, 0) + 2 >= text_.size();
    for (const std::string& item : parts) {
        const bool fits = minified || (!ownLines && width + item.size() + 2 <= kLineWidth);
        const std::string gap = fits ? ", " : "," + newLine(indent);
        width = (fits ? width + 2 : indent + 1) + item.size();
        added += last ? gap + item : item + gap;
    }
    return {{{at, at}, added}};
}

Splice Typesetter::remove(const Syntax& holder, std::size_t child) const {
    const std::size_t first = holder.isMap() ? child - 1 : child;
    if (!holder.block) {
        return removeFromFlow(holder, first, child);
    }
    const std::size_t own = holder.isMap() ? holder.children[first].span.begin : dashOf(text_, holder, child);
    std::size_t end = lineEnd(text_, holder.children[child].span.end);
    std::size_t begin = lineStart(text_, own);
    if (!opensLine(own) || begin == lineStart(text_, std::min(begin, lineEnd(text_, 0)))) {
        return {{own, std::min(text_.find_first_not_of(" \t\r\n", end), text_.size())}, {}};
    }
    const auto endAbove = [&](std::size_t start) {
        return start - (start > 1 && text_.compare(start - 2, 2, "\r\n") == 0 ? 2 : 1);
    };
    // Of the empty lines on its two sides, one side's go.
    if (first > 0 && isBlankLine(nextLine(end))) {
        while (isBlankLine(lineStart(text_, endAbove(begin)))) {
            begin = lineStart(text_, endAbove(begin));
        }
    }
    while (first == 0 && end < text_.size() && isBlankLine(nextLine(end))) {
        end = lineEnd(text_, nextLine(end));
    }
    return {end < text_.size() ? Span{begin, nextLine(end)} : Span{endAbove(begin), end}, {}};
}

Splice Typesetter::removeFromFlow(const Syntax& holder, std::size_t first, std::size_t child) const {
    const std::vector<Syntax>& children = holder.children;
    const Span own{children[first].span.begin, children[child].span.end};
    const bool last = child + 1 == children.size();
    const Span before{first > 0 ? children[first - 1].span.end : own.begin, own.begin};
    const Span after{own.end, last ? holder.span.end - 1 : children[child + 1].span.begin};
    const std::size_t next = text_.find_first_not_of(" \t", own.end);
    const std::size_t rest = text_[next] == ',' ? text_.find_first_not_of(" \t", next + 1) : next;
    // One that has its line to itself takes that line's comment along.
    if (opensLine(own.begin) && (text_[rest] == '#' || (holds(before, "#") && rest == lineEnd(text_, rest)))) {
        return {{lineStart(text_, own.begin), nextLine(rest)}, {}};
    }
    if (first == 0 && text_[rest] == '#') {
        return {{own.begin, holds({lineEnd(text_, rest), after.end}, "#") ? lineEnd(text_, rest) : after.end}, {}};
    }
    if (first > 0 && !holds(before, last ? "#" : "\r\n") && !(holds(after, "#") && opensLine(own.begin))) {
        return {{before.begin, own.end}, {}};
    }
    if (!last && !holds(after, "#")) {
        return {{own.begin, after.end}, {}};
    }
    return {{own.begin, rest}, {}};
}

Splice Typesetter::begin(const std::string& value) const {
    const bool midLine = lineStart(text_, text_.size()) < text_.size();
    return {{text_.size(), text_.size()}, (midLine ? "\n" : "") + indented(value, 0) + '\n'};
}

}  // namespace sandtable
