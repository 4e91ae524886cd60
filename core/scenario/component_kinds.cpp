#include "core/scenario/component_kinds.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/scenario/loading.h"

namespace sandtable {
namespace {

std::map<std::string, ComponentMaker>& makers() {
    static std::map<std::string, ComponentMaker> all;
    return all;
}

class WrittenSettings final : public ComponentSettings {
public:
    WrittenSettings(Reader& reader, const Node::Entry& component) : reader_(reader), component_(component) {}

    double number(std::string_view key, double otherwise, Dimension dimension) override {
        return reader_.number(ask(key), {dimension}).value_or(otherwise);
    }

    Time time(std::string_view key, Time otherwise) override {
        return reader_.time(ask(key), kSpan).value_or(otherwise);
    }

    std::string text(std::string_view key, std::string_view otherwise) override {
        const Node* node = ask(key);
        return node ? reader_.text(node) : std::string(otherwise);
    }

    bool flag(std::string_view key, bool otherwise) override { return reader_.flag(ask(key), otherwise); }

    void refuse(std::string_view key, std::string_view wanted) override {
        if (const Node* node = ask(key)) {
            return reader_.expected(*node, wanted);
        }
        reader_.fault(*component_.key,
                      fmt::format("'{}' needs the key '{}', which must be {}", component_.key->text, key, wanted));
    }

    void refuseUnasked() {
        for (const Node::Entry& entry : reader_.entries(component_.value.get())) {
            if (std::ranges::count(asked_, entry.key->text) == 0) {
                reader_.fault(*entry.key,
                              fmt::format("unknown key '{}'{}", entry.key->text, suggestion(entry.key->text, asked_)));
            }
        }
    }

private:
    const Node* ask(std::string_view key) {
        asked_.emplace_back(key);
        const Node* node = component_.value->find(key);
        return node && !node->isNull() ? node : nullptr;
    }

    Reader& reader_;
    const Node::Entry& component_;
    std::vector<std::string> asked_;
};

}  // namespace

void addComponentKind(const std::string& name, ComponentMaker maker) {
    if (!makers().emplace(name, std::move(maker)).second) {
        throw std::invalid_argument(fmt::format("there is a kind of component named '{}' already", name));
    }
}

std::vector<std::string> componentKinds() {
    return keysOf(makers());
}

void readOwnComponents(Loading& loading, const Node* node, std::vector<ComponentPtr>& components) {
    for (const Node::Entry& entry : loading.entries(node)) {
        const std::string& kind = entry.key->text;
        if (!makers().contains(kind)) {
            std::string hint = suggestion(kind, componentKinds());
            if (hint.empty()) {
                hint = makers().empty() ? "; use the one that was built with it"
                                        : fmt::format(", only {}", fmt::join(componentKinds(), ", "));
            }
            loading.fault(*entry.key, fmt::format("this program has no component '{}'{}", kind, hint));
            continue;
        }
        WrittenSettings settings(loading, entry);
        if (ComponentPtr component = makers().at(kind)(settings)) {
            components.push_back(std::move(component));
        }
        settings.refuseUnasked();
    }
}

}  // namespace sandtable
