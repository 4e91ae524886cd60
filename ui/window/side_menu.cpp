#include "ui/window/side_menu.h"

#include <QToolButton>
#include <set>

#include "ui/map/symbols.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/action_tips.h"
#include "ui/window/one_of.h"

namespace sandtable {
namespace {

constexpr int kWidestName = 56;

}  // namespace

SideMenu::SideMenu(Session& session, QWidget* parent) : QMenu(tr("&Side's view"), parent), session_(session) {
    setObjectName("sides");
    menuAction()->setEnabled(false);
    connect(&session, &Session::opened, this, [this] { menuAction()->setEnabled(true); });
    connect(this, &QMenu::aboutToShow, this, &SideMenu::listSides);
}

QToolButton* SideMenu::makeButton() {
    auto* button = new QToolButton;
    button->setMenu(this);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(actionWords(title()));
    button->setToolTip(tr("Side's view: show on the map only what one side knows"));
    const auto showChoice = [this, button] {
        const std::string& side = session_.request().side;
        const QString name = button->fontMetrics().elidedText(qText(side), Qt::ElideRight, kWidestName);
        button->setText(side.empty() ? tr("All sides") : plainMenuText(name));
        button->setIcon(themeIcon("eye", side.empty() ? theme().text : sideColour(side)));
    };
    // As wide for any choice, or its neighbours would move away under the pointer.
    button->setFixedWidth(kWidestName + 38);
    showChoice();
    connect(&session_, &Session::sideChanged, button, showChoice);
    return button;
}

void SideMenu::listSides() {
    clear();
    const std::string& chosen = session_.request().side;
    // After a restart, the chosen side may be yet to appear.
    std::set<std::string> sides{"", chosen};
    if (const auto& frame = session_.frame()) {
        sides.insert(frame->sides.begin(), frame->sides.end());
    }
    for (const std::string& side : sides) {
        QAction* action = addAction(side.empty() ? tr("All sides") : plainMenuText(qText(side)));
        action->setToolTip(side.empty() ? tr("Show everything on the map") : tr("Show only what this side knows"));
        action->setCheckable(true);
        action->setChecked(side == chosen);
        connect(action, &QAction::triggered, this, [this, side] { session_.setSide(side); });
    }
    makeOneOf(actions());
}

}  // namespace sandtable
