#include "tests/ui/editor/editor_fixture.h"

#include <QListWidget>
#include <QMessageBox>

#include "ui/editor/document_file.h"
#include "ui/editor/notice_bar.h"
#include "ui/window/workspace.h"

namespace sandtable {

const char* const kSound = R"(# The Sound
duration: 30 min
places:
  Quay:   [0.06, 0.1]   # north-east
zones:
  - {name: Pool, circle: {center: [-0.04, 0.02], radius: 2 km}}
  - name: Bank
    polygon: [[-0.02, 0.07], [-0.02, 0.12], [-0.06, 0.12]]
entities:
  - name: Ant   # the first
    position: [0, 0]
    speed: 5 m/s
    route:
      - [0, 0.05]  # turn here
      - [0.03, 0.1]
  - {name: Bee, position: [0.05, 0]}
)";

std::string with(std::string text, const std::string& old, const std::string& words) {
    return text.replace(text.find(old), old.size(), words);
}

MapView& EditorTest::map() const {
    return window_->workspace().map();
}

QString EditorTest::notice() const {
    return window_->editor().notices()->text();
}

std::string EditorTest::selection() const {
    std::string paths;
    for (const Path& path : document().selection()) {
        paths += (paths.empty() ? "" : " ") + path.text();
    }
    return paths;
}

std::string EditorTest::contents(const QString& name) const {
    return contentsOf(folder_.filePath(name)).value_or("(no file)");
}

void EditorTest::edit(const QByteArray& yaml, Time at) {
    open(yaml, at);
    press(Qt::Key_F4);
    settle();
    map().setCamera(Camera({0, 0.05}, 50, map().size()));
}

void EditorTest::startNew() {
    QTest::keyClick(window_.get(), Qt::Key_N, Qt::ControlModifier);
    ASSERT_TRUE(eventually([this] { return window_->editor().editing(); }));
    settle();
}

QPoint EditorTest::pixel(const GeoPoint& point) const {
    return map().camera().project(toCentred(point)).toPoint();
}

QPoint EditorTest::corner(const Path& path) const {
    return pixel(document().layout().cornerAt(path)->point);
}

EntityState EditorTest::stateOf(const std::string& name) const {
    for (std::uint32_t index = 1; index < frame().roster.size(); ++index) {
        if (frame().roster[index].name == name) {
            return frame().state(index);
        }
    }
    return {};
}

void EditorTest::click(QPoint at, Qt::KeyboardModifiers modifiers) const {
    QMouseEvent hover(QEvent::MouseMove, at, map().mapToGlobal(at), Qt::NoButton, Qt::NoButton, modifiers);
    QApplication::sendEvent(&map(), &hover);
    QTest::mouseClick(&map(), Qt::LeftButton, modifiers, at);
}

void EditorTest::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const {
    QTest::mousePress(&map(), Qt::LeftButton, modifiers, from);
    for (const QPoint at : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, at, map().mapToGlobal(at), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&map(), &move);
    }
    map().repaint();
    QTest::mouseRelease(&map(), Qt::LeftButton, modifiers, to);
}

void EditorTest::pickType(const QString& type) const {
    auto* list = find<QListWidget>("Types of entity");
    QListWidgetItem* item = list->findItems(type, Qt::MatchExactly).value(0);
    ASSERT_TRUE(item);
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

void EditorTest::answer(const QString& button) const {
    ASSERT_TRUE(eventually([] { return qobject_cast<QMessageBox*>(QApplication::activeWindow()) != nullptr; }));
    clickButton(*window_->findChild<QMessageBox*>(), button);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (window_->isVisible() && !QApplication::activeModalWidget()) {
        window_->activateWindow();
        ASSERT_TRUE(eventually([this] { return QApplication::activeWindow() == window_.get(); }));
    }
}

}  // namespace sandtable
