// Where a frame's time goes: on the player's thread by kind of event, and on the window's. For the window's thread.
#pragma once

#include <memory>
#include <optional>

#include "ui/map/paint_tally.h"
#include "ui/panels/panel.h"

namespace sandtable {

class MapView;
struct Setting;
struct Timing;

class TimingPanel : public Panel {
    Q_OBJECT

public:
    TimingPanel(Session& session, const MapView& map);

private:
    class Model;

    /// All counters at one moment. The rows are the difference between two.
    struct Reading {
        std::shared_ptr<const Setting> setting;
        std::shared_ptr<const Timing> player;
        PaintTally map;
        std::chrono::nanoseconds window{};
        std::chrono::steady_clock::time_point taken;
    };

    void ask() override;
    void present(const Frame& frame) override;

    const MapView& map_;
    Model* model_;
    LiveTable* table_;
    std::optional<Reading> last_;
};

}  // namespace sandtable
