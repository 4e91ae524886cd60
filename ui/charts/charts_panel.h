// A row of charts: the measures, the queue's depth and the fields that the user chose. For the window's thread.
#pragma once

#include <vector>

#include "core/playback/frame.h"
#include "ui/panels/panel.h"

class QHBoxLayout;
class QLabel;
class QMenu;
class QScrollArea;

namespace sandtable {

class ChartsPanel : public Panel {
    Q_OBJECT

public:
    explicit ChartsPanel(Session& session);

    static QString title(const Probe& probe);

private:
    class Card;
    class Legend;

    void present(const Frame& frame) override;
    void ask() override;
    void arrange(const Frame& frame);
    void remove(const Probe& probe);
    void offer(QMenu& menu);

    Legend* legend_;
    QScrollArea* area_;
    QHBoxLayout* row_;
    QLabel* placeholder_;
    std::vector<Card*> cards_;
    std::vector<Probe> removed_;  ///< Of the curves that every frame has.
};

}  // namespace sandtable
