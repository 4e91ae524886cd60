#include "core/editing/syntax.h"

#include <algorithm>

#include <yaml.h>

#include "core/kernel/limits.h"
#include "core/scenario/yaml_tree.h"

namespace sandtable {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::size_t firstByte(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

std::string wordOf(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

class Scanner {
public:
    explicit Scanner(const std::string& text) : text_(text), byte_(firstByte(text)) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;
    ~Scanner() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    ParsedSyntax document() {
        Syntax root{.plain = true, .span = {text_.size(), text_.size()}, .body = text_.size()};
        next();
        for (bool found = false; next() == YAML_DOCUMENT_START_EVENT && next() != YAML_NO_EVENT; next()) {
            Syntax content = node(1);
            if (!found && !content.isBlank()) {
                root = std::move(content);
                found = true;
            }
        }
        return {std::move(root), !failed_};
    }

private:
    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        failed_ = failed_ || yaml_parser_parse(&parser_, &event_) == 0;
        return failed_ ? YAML_NO_EVENT : event_.type;
    }

    /// The parser counts characters.
    std::size_t byteOf(const yaml_mark_t& mark) {
        for (; character_ < mark.index && byte_ < text_.size(); ++character_) {
            do {
                ++byte_;
            } while (byte_ < text_.size() && continuesCharacter(text_[byte_]));
        }
        for (; character_ > mark.index; --character_) {
            while (continuesCharacter(text_[--byte_])) {
            }
        }
        return byte_;
    }

    std::size_t pastProperties(std::size_t at, int count, std::size_t limit) const {
        for (; count > 0; --count) {
            at = text_.find_first_not_of(kBlanks, text_.find_first_of(" \t\r\n,[]{}", at));
            while (at < limit && text_[at] == '#') {
                at = text_.find_first_not_of(kBlanks, lineEnd(text_, at));
            }
        }
        return std::min(at, limit);
    }

    Syntax node(int depth) {
        Syntax made;
        made.span.begin = byteOf(event_.start_mark);
        made.span.end = byteOf(event_.end_mark);
        const auto takeProperties = [&](const auto& data) {
            made.anchor = wordOf(data.anchor);
            made.body = pastProperties(made.span.begin, (data.anchor ? 1 : 0) + (data.tag ? 1 : 0), made.span.end);
        };
        if (event_.type == YAML_ALIAS_EVENT) {
            made.kind = Syntax::Kind::Alias;
            made.text = wordOf(event_.data.alias.anchor);
            made.body = made.span.begin;
        } else if (event_.type == YAML_SCALAR_EVENT) {
            const auto& scalar = event_.data.scalar;
            takeProperties(scalar);
            made.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
            made.plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
            made.block = scalar.style >= YAML_LITERAL_SCALAR_STYLE;
            if (made.block) {
                made.span.end = text_.find_last_not_of(kBlanks, made.span.end - 1) + 1;
            }
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            made.kind = Syntax::Kind::List;
            made.block = event_.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
            takeProperties(event_.data.sequence_start);
            fill(made, YAML_SEQUENCE_END_EVENT, depth);
        } else {
            made.kind = Syntax::Kind::Map;
            made.block = event_.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
            takeProperties(event_.data.mapping_start);
            fill(made, YAML_MAPPING_END_EVENT, depth);
        }
        return made;
    }

    void fill(Syntax& made, yaml_event_type_t last, int depth) {
        failed_ = failed_ || depth > static_cast<int>(limits().nesting);
        while (next() != last && !failed_) {
            made.children.push_back(node(depth + 1));
        }
        if (made.isMap() && made.children.size() % 2 == 1) {
            const std::size_t end = made.children.back().span.end;
            made.children.push_back({.plain = true, .span = {end, end}, .body = end});
        }
        // The parser ends a block, and a pair without braces as in [a: 1], only where the next thing begins.
        const bool closed = !made.block && !failed_ && text_[made.body] == (made.isMap() ? '{' : '[');
        if (closed) {
            made.span.end = byteOf(event_.end_mark);
        } else if (!made.children.empty()) {
            made.span.end = made.children.back().span.end;
        }
    }

    const std::string& text_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    bool failed_ = false;
    std::size_t byte_;
    std::size_t character_ = 0;
};

}  // namespace

bool Syntax::holdsAnchors() const {
    return kind == Kind::Alias || !anchor.empty() || std::ranges::any_of(children, &Syntax::holdsAnchors);
}

std::optional<std::size_t> Syntax::keyIndex(std::string_view key) const {
    for (std::size_t index = 0; isMap() && index < children.size(); index += 2) {
        if (children[index].kind == Kind::Scalar && children[index].text == key) {
            return index;
        }
    }
    return std::nullopt;
}

ParsedSyntax parseSyntax(const std::string& text) {
    return Scanner(text).document();
}

std::size_t lineStart(std::string_view text, std::size_t offset) {
    return std::max(text.substr(0, offset).find_last_of("\r\n") + 1, std::min(offset, firstByte(text)));
}

std::size_t lineEnd(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::size_t offsetOf(std::string_view text, int line, int column) {
    std::size_t at = firstByte(text);
    for (; line > 1 && lineEnd(text, at) < text.size(); --line) {
        at = lineEnd(text, at);
        at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    for (const std::size_t end = lineEnd(text, at); column > 1 && at < end; --column) {
        do {
            ++at;
        } while (at < end && continuesCharacter(text[at]));
    }
    return at;
}

}  // namespace sandtable
