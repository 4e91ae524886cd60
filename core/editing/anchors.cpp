#include "core/editing/anchors.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/editing/typesetter.h"
#include "core/editing/wording.h"

namespace sandtable {

Anchors::Anchors(const Draft& draft) : draft_(draft), root_(parseSyntax(draft.text()).root) {
    gather(root_, {});
}

void Anchors::gather(const Syntax& part, const Path& path) {
    if (!part.anchor.empty()) {
        anchors_.push_back({part.anchor, part.span.begin, draft_.node(path)});
    }
    for (std::size_t index = part.isMap() ? 1 : 0; index < part.children.size(); index += part.isMap() ? 2 : 1) {
        if (part.children[index].holdsAnchors()) {
            gather(part.children[index], part.isMap() ? path / part.children[index - 1].text : path / index);
        }
    }
}

const Syntax* Anchors::partAt(const Path& path) const {
    const Syntax* part = &root_;
    for (const PathStep& step : path.steps()) {
        const std::optional<std::size_t> key = step.isKey() ? part->keyIndex(step.key) : std::nullopt;
        if (!key && (!part->isList() || step.index >= part->children.size())) {
            return nullptr;
        }
        part = &part->children[key ? *key + 1 : step.index];
    }
    return part;
}

const Anchors::Anchor* Anchors::lastBefore(const std::string& name, std::size_t offset) const {
    const auto found = std::ranges::find_if(anchors_.rbegin(), anchors_.rend(), [&](const Anchor& each) {
        return each.name == name && each.offset < offset;
    });
    return found == anchors_.rend() ? nullptr : &*found;
}

std::string Anchors::aliasFor(const std::string& value, std::size_t offset) const {
    const auto found = std::ranges::find_if(anchors_, [&](const Anchor& each) {
        return each.value && lastBefore(each.name, offset) == &each && flowText(*each.value) == value;
    });
    return found == anchors_.end() ? std::string() : "*" + found->name;
}

bool Anchors::detach(const Syntax& part, std::vector<Splice>& splices) const {
    const std::string& text = draft_.text();
    if (part.kind == Syntax::Kind::Alias) {
        const Anchor* anchor = lastBefore(part.text, part.span.begin);
        if (!anchor || !anchor->value) {
            return false;
        }
        splices.push_back({part.span, flowText(*anchor->value)});
    }
    for (const Syntax& child : part.children) {
        if (!child.anchor.empty()) {
            const std::size_t begin = text.find('&', child.span.begin);
            const std::size_t end = begin + 1 + child.anchor.size();
            splices.push_back(
                {text[end] == ' ' ? Span{begin, end + 1} : Span{begin - (text[begin - 1] == ' ' ? 1 : 0), end}, {}});
        }
        if (!detach(child, splices)) {
            return false;
        }
    }
    return true;
}

std::string Anchors::detached(const Path& path) const {
    const std::string& text = draft_.text();
    const Syntax* part = partAt(path);
    Splices splices;
    if (!part || !part->isMap() || !part->holdsAnchors()) {
        return draft_.excerpt(path);
    }
    if ((!part->block && part->span.end > lineEnd(text, part->body)) || !detach(*part, splices)) {
        return flowText(*draft_.node(path));
    }
    for (Splice& splice : splices) {
        splice.span = {splice.span.begin - part->body, splice.span.end - part->body};
    }
    const std::size_t end = part->block ? lineEnd(text, part->span.end) : part->span.end;
    const std::string own = withSplices(text.substr(part->body, end - part->body), std::move(splices));
    return part->block ? Draft(std::string(part->body - lineStart(text, part->body), ' ') + own).excerpt({}) : own;
}

void Anchors::attach(const std::string& yaml, const Syntax& part, std::size_t offset, Splices& splices) const {
    const auto written = [&](const Syntax& each) { return yaml.substr(each.span.begin, each.span.size()); };
    const std::optional<std::size_t> key = part.keyIndex("<<");
    for (std::size_t index = 0; index < part.children.size(); ++index) {
        if (!key || index != *key + 1) {
            attach(yaml, part.children[index], offset, splices);
        }
    }
    if (!key || part.children[*key + 1].block || part.children[*key + 1].children.empty()) {
        return;
    }
    const Syntax& merged = part.children[*key + 1];
    std::vector<std::string> aliases;
    std::vector<std::string> keys;
    std::vector<std::string> entries;
    for (const Syntax& base : merged.isList() ? merged.children : std::vector{merged}) {
        aliases.push_back(aliasFor(written(base), offset));
        for (std::size_t index = 0; base.isMap() && index < base.children.size(); index += 2) {
            const Syntax& name = base.children[index];
            if (!part.keyIndex(name.text) && std::ranges::count(keys, name.text) == 0) {
                keys.push_back(name.text);
                entries.push_back(written(name) + ": " + written(base.children[index + 1]));
            }
        }
    }
    const std::size_t begin = part.children[*key].span.begin;
    if (std::ranges::count(aliases, std::string()) == 0) {
        splices.push_back({merged.span, merged.isList() ? listText(aliases, false) : aliases.front()});
    } else if (!entries.empty()) {
        const std::string gap = part.block ? '\n' + std::string(begin - lineStart(yaml, begin), ' ') : ", ";
        splices.push_back({{begin, merged.span.end}, fmt::format("{}", fmt::join(entries, gap))});
    } else if (part.children.size() > 2) {
        splices.push_back(Typesetter(yaml, {}).remove(part, *key + 1));
    }
}

std::string Anchors::attached(const std::string& yaml, const Path& list) const {
    const Syntax item = parseSyntax(yaml).root;
    const Syntax* holder = partAt(list);
    Splices splices;
    attach(yaml, item, holder && holder->isList() && (holder->block || !item.block) ? holder->span.end : 0, splices);
    return withSplices(yaml, std::move(splices));
}

}  // namespace sandtable
