// The real window, with the means to fill in its forms as a user would.
#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include "core/scenario/load.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/editor/forms/form_plan.h"
#include "ui/editor/forms/properties_panel.h"

namespace sandtable {

inline const char* const kPatrol = R"(# Two boats on the equator.
name: Patrol
step: 1 s
duration: 1 h
parameters: {cruise: 9 kn, reach: 2 km}
attributes: {sightings: 0}
types:
  cutter:
    side: blue
    speed: 14 kn
    sensors: [{name: radar, range: $reach}]
places:
  Quay: [0, 0.02]
zones:
  - {name: Roads, circle: {center: Quay, radius: 500 m}}
entities:
  - name: Alert   # The guard.
    type: cutter
    position: [0.0000, 0]
    attributes: {fuel: 100}
    route: [[0, 0.01], Quay]
  - {name: Skiff, side: red, position: [0, 0.03], speed: 8 kn, heading: 270}  # Unlit.
  - {name: Pier, position: Quay, service: {time: 1 min}}
events:
  - {at: 50 min, name: recall, entity: Alert, do: [{note: home}]}
)";

inline const Path kAlert = Path("entities") / 0;
inline const Path kSkiff = Path("entities") / 1;

class FormsTest : public WindowTest {
protected:
    void edit(const QByteArray& text, const std::vector<Path>& selection = {}, Time at = {}) {
        open(text, at);
        if (!panel().isVisible()) {
            press(Qt::Key_F4);
        }
        ASSERT_TRUE(eventually([&] { return panel().isVisible(); }));
        document().select(selection);
    }

    Document& document() const { return window_->editor().document(); }
    PropertiesPanel& panel() const { return *window_->findChild<PropertiesPanel*>(); }
    std::string text() const { return document().draft().text(); }
    std::string source(const Path& path) const { return document().draft().source(path); }
    QLineEdit* field(const QString& id) const { return find<QLineEdit>(id, &panel()); }

    static std::string patrolWith(const QString& old, const QString& fresh) {
        EXPECT_EQ(QString(kPatrol).count(old), 1);
        return QString(kPatrol).replace(old, fresh).toStdString();
    }

    void typeInto(const QString& id, const QString& value) const {
        field(id)->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), value);
    }

    void enter(const QString& id, const QString& value) const {
        typeInto(id, value);
        press(Qt::Key_Return);
    }

    QString remark(const QString& id) const {
        const auto* label = panel().findChild<QLabel*>(id + ":remark");
        return label && !label->isHidden() ? label->text() : QString();
    }

    void click(const QString& id) const { QTest::mouseClick(find<QAbstractButton>(id, &panel()), Qt::LeftButton); }

    /// An entry of the menu that is open, or of one within it.
    void pick(const QString& name) const {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_TRUE(menu);
        const QList<QAction*> actions = menu->findChildren<QAction*>();
        const auto action = std::ranges::find_if(
            actions, [&](const QAction* each) { return each->objectName() == name || each->text() == name; });
        ASSERT_TRUE(action != actions.end() && (*action)->isEnabled()) << name.toStdString();
        menu->close();
        window_->activateWindow();
        (*action)->trigger();
        ASSERT_TRUE(eventually([&] { return QApplication::focusWidget() != nullptr; }));
    }

    void choose(const QString& id, const QString& word) const {
        auto* box = find<QComboBox>(id, &panel());
        box->setCurrentIndex(box->findData(word));
        emit box->activated(box->currentIndex());
    }

    std::string faultsOf(const std::string& yaml) const {
        try {
            loadScenarioText(yaml, document().file().toStdString());
            return {};
        } catch (const BadInput& error) {
            return error.what();
        }
    }

    /// Makes each change that the command or its menus offer, on a copy, and returns how many there were.
    int tryEach(const FormCommand& command) const {
        int tried = 0;
        for (const FormCommand& inner : command.menu ? command.menu() : std::vector<FormCommand>()) {
            tried += tryEach(inner);
        }
        if (command.change && !command.name.ends_with(":remove")) {
            Draft draft = document().draft();
            EXPECT_NO_THROW(command.change(draft)) << command.name;
            EXPECT_EQ(faultsOf(draft.text()), "") << command.name << "\n" << draft.text();
            ++tried;
        }
        return tried;
    }

    /// With every card open.
    FormPlan unfoldedPlan(const Piece* piece) const {
        const auto subject = std::make_shared<const FormSubject>(document(), piece);
        const FormMenus menus(subject, [] { return Time(std::chrono::seconds(90)); });
        for (FormView view;;) {
            FormPlan plan = planForm(subject, menus, {}, view);
            const std::size_t before = view.unfolded.size();
            for (const FormRow& row : plan.rows) {
                if (row.press.unfold) {
                    view.unfolded[row.press.unfold->first] = true;
                }
            }
            if (view.unfolded.size() == before) {
                return plan;
            }
        }
    }

    std::vector<const Piece*> everySubject() const {
        std::vector<const Piece*> pieces{nullptr};
        for (const Piece& piece : document().layout().pieces) {
            pieces.push_back(&piece);
        }
        return pieces;
    }
};

}  // namespace sandtable
