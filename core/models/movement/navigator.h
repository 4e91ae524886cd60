// The component that steers an entity, and the orders that it takes. An entity that only holds a heading needs none,
// and gets one with its first order.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>

#include "core/models/movement/helm.h"
#include "core/world/component.h"

namespace sandtable {

class Navigator final : public ComponentWith<Helm> {
public:
    /// With `keepHeading` the entity starts on its own heading and turns from there. Otherwise it starts on course.
    /// With `inManoeuvre` the order that it gets as it appears is part of how it starts.
    explicit Navigator(Helm start, bool keepHeading = false, bool inManoeuvre = false)
        : start_(std::move(start)), keepHeading_(keepHeading), inManoeuvre_(inManoeuvre) {}

    std::string_view kind() const override { return "navigation"; }
    Cadence cadence(const World& world) const override;
    std::string describeUpdate() const override { return "Look at the target and steer"; }
    void update(Turn& turn, ComponentId self) const override;
    void onAttach(World& world, ComponentId self) const override;
    bool onLegEnd(World& world, ComponentId self) const override;
    void derive(const World& world, ComponentId self, std::vector<Field>& fields) const override;
    void sketch(const World& world, ComponentId self, Sketch& sketch) const override;

    bool startsInManoeuvre() const { return inManoeuvre_; }
    auto parts() const { return std::tie(start_, keepHeading_, inManoeuvre_); }

    /// An entity appears already under way: its limits do not apply to how it starts. Later this does nothing.
    void getUnderWay(World& world, ComponentId self) const;

private:
    Helm start_;
    bool keepHeading_;
    bool inManoeuvre_;
};

struct Adjustment {
    enum class What : std::uint8_t { Speed, Heading, Altitude };
    What what = What::Speed;
    double amount = 0;
    bool relative = false;
};

/// A message. It holds from the time at which it is applied, also between frames.
struct Order {
    using Adjust = Adjustment;

    struct Drift {
        double speed = 0;
        double towards = 0;
    };

    static constexpr std::string_view kKind = "order";
    EntityId entity;
    std::variant<Adjust, Drift, std::shared_ptr<const Route>, Orbit, Chase> content;

    void apply(World& world) const;
    std::string describe(const World& world) const;
};

}  // namespace sandtable
