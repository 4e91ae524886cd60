// Lets a program give scenarios components of its own, under the key `components`.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/world/component.h"

namespace sandtable {

/// What a scenario says of one component. Each call gives `otherwise` for a key that is absent or has a fault, and the
/// loader reports the fault. A key that no call asks for is a fault too. It lasts for one call of the maker.
class ComponentSettings {
public:
    virtual ~ComponentSettings() = default;

    /// In SI units, and angles in degrees.
    virtual double number(std::string_view key, double otherwise, Dimension dimension = Dimension::Number) = 0;
    virtual Time time(std::string_view key, Time otherwise) = 0;
    virtual std::string text(std::string_view key, std::string_view otherwise) = 0;
    virtual bool flag(std::string_view key, bool otherwise) = 0;

    /// A fault of the maker's own finding: "'KEY' must be WANTED, not ...".
    virtual void refuse(std::string_view key, std::string_view wanted) = 0;
};

/// It may be called on any thread, and several times for one entity.
using ComponentMaker = std::function<ComponentPtr(ComponentSettings&)>;

/// To be called before any scenario is loaded. Throws std::invalid_argument if the name is taken.
void addComponentKind(const std::string& name, ComponentMaker maker);

std::vector<std::string> componentKinds();

}  // namespace sandtable
