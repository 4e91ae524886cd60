#include <QAbstractItemView>
#include <QLabel>
#include <QTextBlock>
#include <QUndoStack>

#include "tests/ui/editor/editor_fixture.h"
#include "ui/editor/text/code_view.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class TextEditing : public EditorTest {
protected:
    CodeView& view() const { return *find<CodeView>("Scenario text"); }

    /// Selects these words, or with `after`, puts the cursor behind them.
    void goTo(const QString& words, bool after = true) const {
        view().setFocus();
        const int begin = static_cast<int>(view().text().indexOf(words));
        const int end = begin + static_cast<int>(words.size());
        view().setTextCursor(view().range(after ? end : begin, end));
    }

    void typeKeys(const QString& keys) const {
        for (const QChar key : keys) {
            QWidget* receiver = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &view();
            key == '\n' ? QTest::keyClick(receiver, Qt::Key_Return) : QTest::keyClick(receiver, key.toLatin1());
        }
    }

    QColor inkOf(const QString& words) const {
        const int at = static_cast<int>(view().text().indexOf(words));
        const QTextBlock line = view().document()->findBlock(at);
        for (const QTextLayout::FormatRange& range : line.layout()->formats()) {
            if (range.start <= at - line.position() && at - line.position() < range.start + range.length) {
                return range.format.foreground().color();
            }
        }
        return {};
    }
};

TEST_F(TextEditing, TypingIsPlayedUpToThePresent) {
    edit(kSound, 100s);
    goTo("5 m/s", false);
    typeKeys("20 m/s");
    EXPECT_EQ(text(), with(kSound, "5 m/s", "20 m/s"));
    EXPECT_TRUE(eventually([this] { return frame().time == 100s && stateOf("Ant").speed == 20; }));
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(TextEditing, ABrokenEditKeepsTheLastGoodRunAndMarksTheFault) {
    edit(kSound, 100s);
    const auto setting = frame().setting;
    goTo("5 m/s", false);
    typeKeys("5 km");
    ASSERT_TRUE(eventually([this] { return !view().marks().empty(); }));
    EXPECT_EQ(view().marks()[0].range.selectedText(), "5 km");
    EXPECT_TRUE(find<QLabel>("verdict")->text().startsWith("Line 12: "));
    EXPECT_THAT(find<QPlainTextEdit>("Problems")->toPlainText().toStdString(), HasSubstr("scenario.yaml:12:12"));
    EXPECT_EQ(frame().setting, setting);

    typeKeys("/h");
    EXPECT_TRUE(eventually([&] { return view().marks().empty() && frame().setting != setting; }));
    EXPECT_EQ(find<QPlainTextEdit>("Problems")->toPlainText(), "");
}

TEST_F(TextEditing, TheClockReturnsAfterAnEditThatCutsTheRunShort) {
    edit(kSound, 20min);
    goTo("30 min", false);
    typeKeys("3 min");
    ASSERT_TRUE(eventually([this] { return frame().time == 3min; }));
    goTo("3 min", false);
    typeKeys("35 min");
    EXPECT_TRUE(eventually([this] { return frame().time == 20min; }));
}

TEST_F(TextEditing, TextAndMapShareOneHistory) {
    edit(kSound);
    goTo("# The Sound");
    typeKeys(" 2");
    const std::string typed = text();
    const QPoint bee = corner(Path("entities") / 1 / "position");
    drag(bee, bee + QPoint(30, 0));
    const std::string dragged = text();
    EXPECT_EQ(view().text().toStdString(), dragged);

    view().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(view().text().toStdString(), typed);
    map().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(view().text(), kSound);
    press(Qt::Key_Y, Qt::ControlModifier);
    view().setFocus();
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(text(), dragged);
}

TEST_F(TextEditing, TextAndMapShareOneSelection) {
    edit(kSound);
    goTo("name: Be");
    EXPECT_TRUE(eventually([this] { return selection() == "entities/1" && selectedName() == "Bee"; }));
    goTo("[0.03");
    EXPECT_TRUE(eventually([this] { return selection() == "entities/0/route/1" && selectedName() == "Ant"; }));

    click(corner(Path("places") / "Quay"));
    ASSERT_EQ(view().extraSelections().size(), 1);
    EXPECT_EQ(view().extraSelections()[0].cursor.selectedText(), "[0.06, 0.1]");
    clickTab("Entities");
    clickCell("Entities", 1, 0);
    EXPECT_EQ(selection(), "entities/1");
}

TEST_F(TextEditing, KeysAreCompletedAndLinesIndented) {
    edit(kSound);
    goTo("speed: 5 m/s");
    typeKeys("\nhead\n45\nside: red\ndomain: sea");
    EXPECT_EQ(text(), with(kSound, "m/s\n", "m/s\n    heading: 45\n    side: red\n    domain: sea\n"));
}

TEST_F(TextEditing, LineEndsAndOddCharactersSurviveTyping) {
    const std::string odd = "\xEF\xBB\xBF# 渔船 🚢 a\xC2\xA0z\r\nduration: 1 h\nname: A\r\n";
    edit(QByteArray::fromStdString(odd));
    goTo("name: A");
    typeKeys("B\nseed: 4");
    EXPECT_EQ(text(), with(odd, "A\r\n", "AB\r\nseed: 4\r\n"));
    goTo("🚢");
    press(Qt::Key_Backspace);
    EXPECT_EQ(text(), with(with(odd, "A\r\n", "AB\r\nseed: 4\r\n"), "🚢", ""));
    document().history().setIndex(0);
    EXPECT_EQ(text(), odd);
}

TEST_F(TextEditing, KeysValuesAndCommentsAreToldApart) {
    edit(std::string(kSound)
             .append("description: |\n  prose: here\nevents: [{at: 0:01:00, do: [{note: '= 1 -- # 2'}]}]\n")
             .c_str());
    EXPECT_EQ(inkOf("duration"), theme().codeKey);
    EXPECT_EQ(inkOf("min"), theme().codeNumber);
    EXPECT_EQ(inkOf("Ant"), theme().codeText);
    EXPECT_EQ(inkOf("# the first"), theme().muted);
    EXPECT_EQ(inkOf("prose"), theme().codeText);
    EXPECT_EQ(inkOf(":00,"), theme().codeNumber);
    EXPECT_EQ(inkOf("# 2"), theme().codeExpression);
}

TEST_F(TextEditing, WordsAreFound) {
    edit(kSound);
    press(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "POSITION");
    EXPECT_EQ(view().textCursor().blockNumber(), 10);
    press(Qt::Key_Return);
    EXPECT_EQ(view().textCursor().blockNumber(), 15);
    press(Qt::Key_Escape);
    press(Qt::Key_Escape);
    EXPECT_TRUE(map().hasFocus());
}

}  // namespace
}  // namespace sandtable
