#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QUndoStack>
#include <random>

#include "tests/ui/editor/editor_fixture.h"
#include "ui/editor/document_file.h"
#include "ui/window/banner.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class MapEditing : public EditorTest {
protected:
    void expectAt(const Path& path, QPoint at) const {
        ASSERT_TRUE(document().layout().cornerAt(path)) << text();
        EXPECT_LE((corner(path) - at).manhattanLength(), 2) << path.text();
    }

    void editAtRandom(std::mt19937& random) {
        const auto anywhere = [&] {
            return QPoint(static_cast<int>(random() % map().width()), static_cast<int>(random() % map().height()));
        };
        const std::vector<Piece>& pieces = document().layout().pieces;
        const Piece* piece = pieces.empty() ? nullptr : &pieces[random() % pieces.size()];
        const QPoint handle = piece && !piece->corners.empty()
                                  ? pixel(piece->corners[random() % piece->corners.size()].point)
                                  : anywhere();
        const auto keysOn = [&](QPoint at, std::initializer_list<QKeyCombination> keys) {
            click(at);
            for (const QKeyCombination key : keys) {
                press(key.key(), key.keyboardModifiers());
            }
        };
        switch (random() % 9) {
            case 0:
                pickType("radar");
                click(anywhere());
                break;
            case 1:
                keysOn(handle, {Qt::SHIFT | Qt::Key_R});
                click(anywhere());
                break;
            case 2:
                press(Qt::Key_C, Qt::ShiftModifier);
                drag(anywhere(), anywhere());
                break;
            case 3:
                keysOn(handle, {Qt::Key_Delete});
                break;
            case 4:
                keysOn(handle, {Qt::CTRL | (random() % 2 == 0 ? Qt::Key_C : Qt::Key_X), Qt::CTRL | Qt::Key_V});
                break;
            case 5:
                drag(anywhere(), anywhere(), Qt::ShiftModifier);
                press(Qt::Key_Left, Qt::ControlModifier);
                break;
            default:
                drag(handle, anywhere());
        }
        press(Qt::Key_Escape);
        map().fit();
    }

    Path ant_ = Path("entities") / 0;
    Path bee_ = Path("entities") / 1;
    Path bank_ = Path("zones") / 1 / "polygon";
};

TEST_F(MapEditing, ADragChangesOnlyThatPointAndTheRunUpToThePresent) {
    edit(kSound, 10min);
    const Camera camera = map().camera();
    const QPoint to = pixel({-0.03, 0.04});
    drag(corner(ant_ / "route" / 0), to);
    expectAt(ant_ / "route" / 0, to);
    EXPECT_EQ(text(), with(kSound, "[0, 0.05]", document().draft().source(ant_ / "route" / 0)));
    EXPECT_TRUE(eventually([this] { return frame().time == 10min && stateOf("Ant").position.lat < -0.01; }));
    EXPECT_EQ(map().camera(), camera);
    EXPECT_TRUE(window_->isWindowModified());

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), kSound);
    EXPECT_TRUE(eventually([this] { return frame().time == 10min && std::abs(stateOf("Ant").position.lat) < 1e-9; }));
    EXPECT_FALSE(window_->isWindowModified());
}

TEST_F(MapEditing, WithoutEditingADragOnlyPans) {
    open(kSound);
    const Camera camera = map().camera();
    drag(corner(bee_ / "position"), corner(bee_ / "position") + QPoint(40, 0));
    click(corner(bee_ / "position"));
    press(Qt::Key_Delete);
    EXPECT_EQ(text(), kSound);
    EXPECT_NE(map().camera(), camera);
}

TEST_F(MapEditing, AnEntityUnderWayTakesItsRouteAlong) {
    edit(kSound, 10min);
    const QPoint start = corner(ant_ / "position");
    const QPoint end = corner(ant_ / "route" / 1);
    const QPoint now = pixel(stateOf("Ant").position);
    drag(now, now + QPoint(0, -30));
    expectAt(ant_ / "position", start + QPoint(0, -30));
    expectAt(ant_ / "route" / 1, end + QPoint(0, -30));
}

TEST_F(MapEditing, APointDroppedOnAPlaceTakesItsName) {
    edit(kSound);
    drag(corner(ant_ / "route" / 1), corner(Path("places") / "Quay") + QPoint(3, 2));
    EXPECT_EQ(text(), with(kSound, "[0.03, 0.1]", "Quay"));
}

TEST_F(MapEditing, AnEntityOnAPlaceIsPickedByItsSymbolAndThePlaceByItsPin) {
    edit(with(kSound, "[0.05, 0]", "Quay").c_str());
    const QPoint quay = corner(Path("places") / "Quay");
    click(quay - QPoint(0, 5));
    EXPECT_EQ(selection(), "entities/1");
    click(quay - QPoint(0, 19));
    EXPECT_EQ(selection(), "places/Quay");
}

TEST_F(MapEditing, CommandsAndPlotsFollowANewNameAndAllIsUndoneInOrder) {
    edit(kSound, 10s);
    const auto commands = [this] { return frame().outline->branch().journal.size(); };
    drag(corner(bee_ / "position"), corner(bee_ / "position") + QPoint(30, 0));
    const std::string moved = text();
    ASSERT_TRUE(eventually([this] { return frame().time == 10s && stateOf("Bee").position.lon > 0; }));
    session().command({.entity = "Ant", .words = "hurry", .actions = "set: {speed: 9}"});
    session().setPlotted({Probe::Source::Field, "Ant", "speed"}, true);
    ASSERT_TRUE(eventually([&] { return commands() == 1; }));
    document().edit("Rename", [this](Draft& draft) { draft.set(ant_ / "name", "Zed"); });
    EXPECT_TRUE(eventually([this] { return stateOf("Zed").speed == 9; }));
    EXPECT_EQ(session().plots().at(0).entity, "Zed");

    map().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(eventually([this] { return stateOf("Ant").speed == 9; }));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return commands() == 0; }));
    EXPECT_EQ(text(), moved);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), kSound);
}

TEST_F(MapEditing, ZonesAreReshapedByTheirHandles) {
    edit(kSound);
    click(pixel({-0.03, 0.11}));
    EXPECT_EQ(selection(), "zones/1");
    const QPoint middle = (corner(bank_ / 0) + corner(bank_ / 1)) / 2;
    drag(middle, middle - QPoint(0, 20));
    expectAt(bank_ / 1, middle - QPoint(0, 20));
    press(Qt::Key_Delete);
    EXPECT_EQ(text(), kSound);
    click(corner(bank_ / 0));
    press(Qt::Key_Delete);
    EXPECT_EQ(window_->banner().text(), "A polygon needs three corners.");
    EXPECT_EQ(text(), kSound);

    const QPoint centre = corner(Path("zones") / 0 / "circle" / "center");
    click(centre);
    const QPoint picked = corner(Path("zones") / 0 / "circle" / "center");
    drag(picked + QPoint(40, 0), picked + QPoint(60, 0));
    EXPECT_EQ(text(), with(kSound, "2 km", "3 km"));
}

TEST_F(MapEditing, SeveralAreSelectedMovedCopiedAndDeletedTogether) {
    edit(kSound);
    const QPoint ant = corner(ant_ / "position");
    const QPoint bee = corner(bee_ / "position");
    drag(bee - QPoint(30, 30), ant + QPoint(20, 20), Qt::ShiftModifier);
    EXPECT_EQ(selection(), "entities/0 entities/1");
    drag(bee, bee - QPoint(25, 0));
    expectAt(ant_ / "position", ant - QPoint(25, 0));
    expectAt(bee_ / "position", bee - QPoint(25, 0));

    const std::string moved = text();
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("name: Ant   # the first"));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(selection(), "entities/2 entities/3");
    EXPECT_TRUE(eventually([this] { return frame().living == 4 && selectedName() == "Bee 2"; }));
    click(corner(Path("entities") / 3 / "position"), Qt::ControlModifier);
    EXPECT_EQ(selection(), "entities/2");
    click(corner(Path("entities") / 3 / "position"), Qt::ControlModifier);
    press(Qt::Key_Delete);
    EXPECT_EQ(text(), moved);
}

TEST_F(MapEditing, EscapeAbandonsADrag) {
    edit(kSound);
    const Camera camera = map().camera();
    click(corner(bee_ / "position") - QPoint(50, 0));
    const QPoint from = corner(bee_ / "position");
    QTest::mousePress(&map(), Qt::LeftButton, {}, from);
    for (const int step : {30, 60}) {
        QMouseEvent move(QEvent::MouseMove, from + QPoint(step, 0), QPointF(), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&map(), &move);
        press(Qt::Key_Escape);
    }
    QTest::mouseRelease(&map(), Qt::LeftButton, {}, from + QPoint(60, 0));
    EXPECT_EQ(text(), kSound);
    EXPECT_EQ(map().camera(), camera);
}

TEST_F(MapEditing, KeysAlonePlaceDrawAndMove) {
    startNew();
    const QPoint centre = map().camera().viewport().center().toPoint();
    press(Qt::Key_E, Qt::ShiftModifier);
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    expectAt(ant_ / "position", centre);
    press(Qt::Key_R, Qt::ShiftModifier);
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    press(Qt::Key_Backspace);
    press(Qt::Key_Escape);
    EXPECT_EQ(document().draft().count(ant_ / "route"), 1U);
    press(Qt::Key_PageUp, Qt::ControlModifier);
    EXPECT_EQ(selection(), "entities/0/route/0");
    const QPoint before = corner(ant_ / "route" / 0);
    press(Qt::Key_Down, Qt::ControlModifier);
    expectAt(ant_ / "route" / 0, before + QPoint(0, 8));
}

TEST_F(MapEditing, TheRulerGivesRangeAndBearingWithoutEditing) {
    open(kSound);
    press(Qt::Key_D, Qt::ShiftModifier);
    drag(corner(ant_ / "position"), corner(bee_ / "position"));
    // A twentieth of a degree of latitude at the equator is 5,528.7 m.
    EXPECT_EQ(map().accessibleDescription(), "5.53 km · 2.99 NM · 000.0°");
    EXPECT_FALSE(window_->editor().editing());
    press(Qt::Key_Escape);
    EXPECT_EQ(map().scene().hint, "");
}

TEST_F(MapEditing, EditingHasItsOwnLayoutAndBothAreRemembered) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    edit(kSound);
    EXPECT_FALSE(find<QDockWidget>("queue")->isVisible());
    find<QDockWidget>("log")->close();
    window_->close();

    start(&settings);
    open(kSound);
    EXPECT_TRUE(find<QDockWidget>("log")->isVisible());
    EXPECT_FALSE(find<QDockWidget>("palette")->isVisible());
    press(Qt::Key_F4);
    EXPECT_FALSE(find<QDockWidget>("log")->isVisible());
    EXPECT_TRUE(find<QDockWidget>("palette")->isVisible());
    window_->findChild<QAction*>("reset-layout")->trigger();
    EXPECT_TRUE(find<QDockWidget>("log")->isVisible());
}

TEST_F(MapEditing, RandomEditsAndTheirUndoRestoreEveryExample) {
    constexpr int kGestures = 18;
    const QFileInfoList examples =
        QDir(SANDTABLE_SOURCE_DIR "/scenarios").entryInfoList({"*.yaml"}, QDir::Files, QDir::Name);
    ASSERT_GE(examples.size(), 10);
    std::mt19937 random(7);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    for (const QFileInfo& example : examples) {
        SCOPED_TRACE(example.fileName().toStdString());
        const std::string original = contentsOf(example.filePath()).value_or("");
        session().open({.file = example.filePath()});
        ASSERT_TRUE(
            eventually([&] { return session().frame() && frame().setting->file == example.filePath().toStdString(); }));
        window_->editor().setEditing(true);
        settle();
        std::vector<std::string> texts{original};
        for (int gesture = 0; gesture < kGestures; ++gesture) {
            editAtRandom(random);
            texts.resize(document().history().count() + 1);  // A cut and its paste are two steps.
            texts.back() = text();
        }
        EXPECT_GT(texts.size(), kGestures / 3);
        for (std::size_t step = texts.size() - 1; step-- > 0;) {
            press(Qt::Key_Z, Qt::ControlModifier);
            ASSERT_TRUE(texts[step].empty() || text() == texts[step]);
        }
        EXPECT_EQ(text(), original);
        EXPECT_FALSE(document().modified());
        for (std::size_t step = 1; step < texts.size(); ++step) {
            press(Qt::Key_Y, Qt::ControlModifier);
        }
        EXPECT_EQ(text(), texts.back());
    }
}

}  // namespace
}  // namespace sandtable
