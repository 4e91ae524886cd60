// A lane for each entity, with its legs, phases and events over the whole run. Dragging one re-times it in the text.
// For the window's thread.
#pragma once

#include <memory>
#include <optional>

#include "ui/panels/panel.h"

namespace sandtable {

class Document;
class Forecaster;
class LanesView;
struct ForecastRequest;
struct Outline;

class SchedulePanel : public Panel {
    Q_OBJECT

public:
    SchedulePanel(Document& document, Session& session);
    ~SchedulePanel() override;

    bool busy() const override;

protected:
    void present(const Frame& frame) override;
    void ask() override;

private:
    void addControls();
    void askForecast(const Frame& frame);
    void takeForecast();

    Document& document_;
    LanesView* lanes_;
    std::unique_ptr<ForecastRequest> asked_;  ///< Null if nothing is asked, or it was cancelled.
    std::shared_ptr<const Outline> outline_;  ///< Whose journal was last compared with that.
    std::optional<std::uint64_t> opening_;
    bool computing_ = false;
    std::unique_ptr<Forecaster> forecaster_;  ///< Last, so that its thread ends first.
};

}  // namespace sandtable
