// The chain of causes behind a log line or a pending event. For the window's thread.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/kernel/handle.h"
#include "core/playback/history/findings.h"
#include "ui/panels/panel.h"

class QLabel;
class QPushButton;

namespace sandtable {

class MomentList;

class WhyPanel : public Panel {
    Q_OBJECT

public:
    explicit WhyPanel(Session& session);

    /// Each asks the player, brings the panel forward and gives it the keys.
    void explain(std::uint64_t line);
    void explain(EventHandle event);

private:
    void present(const Frame& frame) override;
    void ask() override;

    /// A chain is sentences, which want more width than the tables that share its dock. It gives that back when
    /// covered.
    void fitDock();
    void begin();
    void goOn();
    void askOnArrival();
    void listLinks(const Frame& frame);

    MomentList* chain_;
    QLabel* state_;
    QPushButton* goOn_;
    std::shared_ptr<const Explanation> shown_;
    std::vector<Explanation::Link> earlier_;       ///< Of the parts of a cut chain that came before `shown_`.
    std::optional<std::pair<int, int>> widening_;  ///< The dock's width before and after.
    bool goingOn_ = false;                         ///< The next part has been called for, and is not here yet.
    bool travelling_ = false;                      ///< It can be asked for only once the log holds the last line.
};

}  // namespace sandtable
