// Reading a draft.
#include "core/editing/draft.h"

#include <algorithm>

#include "core/editing/wording.h"
#include "core/kernel/limits.h"

namespace sandtable {
namespace {

bool splitsCharacter(std::string_view text, std::size_t at) {
    return at > 0 && at < text.size() && ((text[at] & 0xC0) == 0x80 || text.substr(at - 1, 2) == "\r\n");
}

const Node* throughParameters(const Node& root, const Node* node) {
    const Node* parameters = root.find("parameters");
    for (int hops = 0;
         parameters && node->isScalar() && node->text.starts_with('$') && hops < static_cast<int>(limits().nesting);
         ++hops) {
        const Node* value = parameters->find(std::string_view(node->text).substr(1));
        if (!value) {
            break;
        }
        node = value;
    }
    return node;
}

}  // namespace

Splice spliceBetween(std::string_view before, std::string_view after) {
    std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (splitsCharacter(before, head) || splitsCharacter(after, head)) {
        --head;
    }
    std::size_t tail = 0;
    const std::size_t most = std::min(before.size(), after.size()) - head;
    while (tail < most && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    while (splitsCharacter(before, before.size() - tail) || splitsCharacter(after, after.size() - tail)) {
        --tail;
    }
    return {{head, before.size() - tail}, std::string(after.substr(head, after.size() - tail - head))};
}

const ParsedSyntax& Draft::syntax() const {
    if (!syntax_) {
        syntax_ = std::make_shared<ParsedSyntax>(parseSyntax(text_));
    }
    return *syntax_;
}

const Node* Draft::node(const Path& path) const {
    if (!root_) {
        root_ = nullptr;
        try {
            std::vector<Fault> unheeded;
            const NodePtr root = parseYaml(text_, {}, unheeded);
            if (!root) {
                root_ = std::make_shared<Node>(Node{.kind = Node::Kind::Map, .file = std::make_shared<std::string>()});
            } else if (root->isMap()) {
                root_ = root;
            }
        } catch (const BadInput&) {
            return nullptr;  // The loader says what is wrong.
        }
    }
    const Node* found = root_->get();
    for (std::size_t depth = 0; found && depth < path.size(); ++depth) {
        const PathStep& step = path[depth];
        const Node* holder = throughParameters(**root_, found);
        if (step.isKey()) {
            found = holder->find(step.key);
        } else if (holder->isList()) {
            found = step.index < holder->items.size() ? holder->items[step.index].get() : nullptr;
        } else if (step.index > 0 || holder->isNull()) {
            found = nullptr;
        }
    }
    return found;
}

std::string Draft::scalar(const Path& path) const {
    const Node* found = node(path);
    return found && !found->isNull() ? found->text : std::string();
}

const Node* Draft::resolved(const Path& path) const {
    const Node* found = node(path);
    return found ? throughParameters(**root_, found) : nullptr;
}

std::size_t Draft::count(const Path& path) const {
    const Node* found = resolved(path);
    return !found || found->isNull() ? 0 : found->isList() ? found->items.size() : 1;
}

Draft::Trail Draft::follow(const Path& path) const {
    Trail trail{&syntax().root};
    for (; trail.depth < path.size(); ++trail.depth) {
        const PathStep& step = path[trail.depth];
        const Syntax& part = *trail.part;
        std::optional<std::size_t> child;
        if (step.isKey()) {
            child = part.keyIndex(step.key);
            child = child ? std::optional(*child + 1) : child;
        } else if (part.isList() && step.index < part.children.size()) {
            child = step.index;
        } else if (step.index == 0 && (part.isMap() || (part.kind == Syntax::Kind::Scalar && !part.isBlank() &&
                                                        !part.text.starts_with('$')))) {
            continue;
        }
        if (!child) {
            break;
        }
        trail = {&part.children[*child], &part, *child, trail.depth};
    }
    return trail;
}

std::string Draft::source(const Path& path) const {
    const Node* found = node(path);
    if (!found || found->isNull()) {
        return {};
    }
    const Trail trail = follow(path);
    std::string written = text_.substr(trail.part->span.begin, trail.part->span.size());
    const bool asWritten = trail.depth == path.size() && !trail.part->block && !trail.part->plain &&
                           !trail.part->holdsAnchors() && written.find_first_of("\r\n") == std::string::npos;
    return asWritten ? written : flowText(*found);
}

std::string Draft::excerpt(const Path& path) const {
    const Trail trail = follow(path);
    const Syntax& part = *trail.part;
    if (trail.depth < path.size() || !part.block || part.holdsAnchors()) {
        return source(path);
    }
    // The lines of a text after `|` or `>` stay indented by two.
    const bool prose = part.kind == Syntax::Kind::Scalar;
    const std::size_t first =
        prose ? std::min(text_.find_first_not_of(" \r\n", lineEnd(text_, part.body)), part.span.end) : part.body;
    const std::size_t indent = first - lineStart(text_, first);
    const std::size_t end = lineEnd(text_, part.span.end);
    std::string lines;
    for (std::size_t at = part.body;;) {
        const std::size_t stop = lineEnd(text_, at);
        lines += text_.substr(at, stop - at);
        if (stop >= end) {
            return lines;
        }
        lines += prose ? "\n  " : "\n";
        at = stop + (text_.compare(stop, 2, "\r\n") == 0 ? 2 : 1);
        at = std::min(at + indent, text_.find_first_not_of(' ', at));
    }
}

Span Draft::spanOf(const Path& path) const {
    return follow(path).part->span;
}

Path Draft::pathAt(std::size_t offset) const {
    Path path;
    for (const Syntax* part = &syntax().root; !part->children.empty();) {
        const std::vector<Syntax>& children = part->children;
        // In a block, a whole line belongs to the part that is on it, with its dash and its comment.
        const auto beginOf = [&](const Syntax& child) {
            return part->block ? lineStart(text_, child.span.begin) : child.span.begin;
        };
        const auto after = std::ranges::upper_bound(children, offset, {}, beginOf);
        if (after == children.begin()) {
            break;
        }
        const auto index = static_cast<std::size_t>(after - children.begin() - 1) | (part->isMap() ? 1U : 0U);
        const Syntax& child = children[index];
        if (offset > (part->block ? lineEnd(text_, child.span.end) : child.span.end)) {
            break;
        }
        path = part->isMap() ? path / children[index - 1].text : path / index;
        part = &child;
    }
    return path;
}

}  // namespace sandtable
