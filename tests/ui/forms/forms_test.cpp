#include <QDir>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QUndoStack>

#include "tests/ui/forms/forms_fixture.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST_F(FormsTest, AFieldChangesOnlyItsValueAndUndoTakesThatBack) {
    edit(kPatrol, {kSkiff});
    EXPECT_EQ(field("speed")->text(), "8 kn");
    enter("speed", "12 kt");
    EXPECT_EQ(text(), patrolWith("8 kn", "12 kt"));
    EXPECT_TRUE(field("speed")->hasFocus());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), kPatrol);
    EXPECT_EQ(field("speed")->text(), "8 kn");
}

TEST_F(FormsTest, ABareNumberGetsTheUnitThatTheFieldShows) {
    edit(kPatrol, {kSkiff});
    enter("speed", "11");
    enter("heading", "45");
    EXPECT_EQ(text(), patrolWith("8 kn, heading: 270", "11 kn, heading: 45"));
    document().select({});
    enter("duration", "1 h 30 min");
    enter("duration", "100");
    EXPECT_EQ(source(Path("duration")), "100 min");
}

TEST_F(FormsTest, AWrongValueIsExplainedBesideItsFieldAndNotWritten) {
    edit(kPatrol, {kSkiff});
    for (const auto& [id, value, words] :
         std::vector<std::array<const char*, 3>>{{"speed", "5 km", "5 km is a length, but a speed belongs here"},
                                                 {"speed", "fast", "is not a speed"},
                                                 {"speed", "-3", "at least 0"},
                                                 {"speed", "$reach", "is a length"},
                                                 {"speed", "$cruse", "unknown parameter"},
                                                 {"speed", "{uniform: [1 kn", "bracket"},
                                                 {"speed", "= 1 +", "speed"},
                                                 {"position", "95, 0", "point"},
                                                 {"position", "", "needs a value"},
                                                 {"name", "Alert", "taken"}}) {
        enter(id, value);
        EXPECT_THAT(remark(id).toStdString(), HasSubstr(words)) << value;
        EXPECT_EQ(field(id)->text(), value);
        press(Qt::Key_Escape);
        EXPECT_EQ(remark(id), "");
        ASSERT_EQ(text(), kPatrol) << value;
    }
    EXPECT_EQ(field("speed")->text(), "8 kn");
}

TEST_F(FormsTest, ParametersAndRandomValuesStayAsWritten) {
    edit(kPatrol, {kSkiff});
    for (const char* value : {"$cruise", "{uniform: [5 kn, 9 kn]}", "= 2 * $cruise"}) {
        enter("speed", value);
        EXPECT_EQ(text(), patrolWith("8 kn", value));
        EXPECT_EQ(field("speed")->text(), value);
    }
}

TEST_F(FormsTest, AFieldOffersItsValueInOtherUnitsAndTheNamesThatFit) {
    edit(kPatrol, {kSkiff});
    field("speed")->setFocus();
    press(Qt::Key_Down);
    pick("14.82 km/h");
    EXPECT_EQ(source(kSkiff / "speed"), "14.82 km/h");
    field("position")->setFocus();
    press(Qt::Key_Down);
    pick("Roads");
    EXPECT_EQ(source(kSkiff / "position"), "Roads");
}

TEST_F(FormsTest, AnInheritedValueIsAPlaceholderAndClearingBringsItBack) {
    edit(kPatrol, {kAlert});
    EXPECT_EQ(field("speed")->text(), "");
    EXPECT_EQ(field("speed")->placeholderText(), "14 kn (from cutter)");
    enter("speed", "20");
    EXPECT_EQ(source(kAlert / "speed"), "20 kn");
    enter("speed", "");
    EXPECT_EQ(text(), kPatrol);
}

TEST_F(FormsTest, OneCoordinateChangesAlone) {
    edit(kPatrol, {kAlert});
    enter("position", "0.0000, 0.005");
    EXPECT_EQ(text(), patrolWith("[0.0000, 0]", "[0.0000, 0.005]"));
}

TEST_F(FormsTest, TextGetsQuotesOnlyWhereItNeedsThem) {
    edit(kPatrol);
    enter("name", "Patrol, by night");
    EXPECT_EQ(text(), patrolWith("name: Patrol", "name: Patrol, by night"));
    document().history().undo();
    click("events/0");
    enter("events/0/do/0/note", "home, at last");
    EXPECT_EQ(text(), patrolWith("note: home", "note: \"home, at last\""));
}

TEST_F(FormsTest, WhatCitesANameFollowsItsChange) {
    edit(kPatrol, {Path("places") / "Quay"});
    enter("name", "Mole");
    EXPECT_EQ(text(), QString(kPatrol).replace("Quay", "Mole").toStdString());
    EXPECT_TRUE(field("name")->hasFocus());
    EXPECT_EQ(field("position")->text(), "0, 0.02");
}

TEST_F(FormsTest, SeveralEntitiesChangeInOneStep) {
    edit(kPatrol, {kAlert, kSkiff});
    EXPECT_EQ(field("speed")->placeholderText(), "several");
    enter("speed", "6");
    EXPECT_EQ(source(kAlert / "speed"), "6 kn");
    EXPECT_EQ(source(kSkiff / "speed"), "6 kn");
    document().history().undo();
    EXPECT_EQ(text(), kPatrol);
    click("form-add");
    pick("sensors:add");
    EXPECT_EQ(document().draft().count(kAlert / "sensors"), 2U);
    EXPECT_EQ(document().draft().count(kSkiff / "sensors"), 1U);
}

TEST_F(FormsTest, AWaypointGrowsKeysAndLosesThemAgain) {
    edit(kPatrol, {kAlert / "route" / 0});
    EXPECT_EQ(field("route/0/position")->text(), "0, 0.01");
    enter("route/0/wait", "5");
    EXPECT_EQ(text(), patrolWith("[0, 0.01]", "{position: [0, 0.01], wait: 5 min}"));
    enter("route/0/wait", "");
    EXPECT_EQ(text(), kPatrol);
}

TEST_F(FormsTest, ANewSensorKeepsThoseOfTheTypeAndRemovingAllLeavesNone) {
    edit(kPatrol, {kAlert});
    panel().addSensor();
    EXPECT_TRUE(field("sensors/1/name")->hasFocus());
    enter("sensors/1/range", "8");
    EXPECT_EQ(source(kAlert / "sensors"), "[{name: radar, range: $reach}, {name: radar2, range: 8 km}]");
    click("sensors/1:remove");
    click("sensors/0:remove");
    EXPECT_EQ(source(kAlert / "sensors"), "[]");
    EXPECT_EQ(faultsOf(text()), "");
}

TEST_F(FormsTest, TheWorldIsRefusedASensor) {
    edit(kPatrol);
    QString why;
    const QObject listener;
    QObject::connect(&document(), &Document::refused, &listener, [&](const QString& words) { why = words; });
    panel().addSensor();
    EXPECT_THAT(why.toStdString(), HasSubstr("Select the entity"));
    EXPECT_EQ(text(), kPatrol);
}

TEST_F(FormsTest, ANewEventIsAtThePresentAndBelongsToTheSelection) {
    edit(kPatrol, {kSkiff}, Time(90s));
    panel().addEvent();
    EXPECT_TRUE(field("events/1/at")->hasFocus());
    EXPECT_EQ(source(Path("events") / 1), "{at: 1 min 30 s, entity: Skiff, do: [{note: something happened}]}");
    click("events/1:remove");
    EXPECT_EQ(text(), kPatrol);
}

TEST_F(FormsTest, ARuleMadeInTheFormActsInTheRun) {
    edit(kPatrol, {kAlert});
    click("form-add");
    pick("rules:add");
    enter("rules/0/if", "other.side == \"red\"");
    enter("rules/0/do/0/note", "boat, unlit");
    click("rules/0/do:add");
    pick("stop");
    EXPECT_TRUE(field("rules/0/do/1/stop")->hasFocus());
    EXPECT_EQ(document().draft().scalar(kAlert / "rules" / 0 / "do" / 0 / "note"), "boat, unlit");
    ASSERT_TRUE(eventually([&] { return !document().judging(); }));
    settle();
    session().setSpeed(kMaxSpeed);
    session().play();
    ASSERT_TRUE(reaches(Status::Mode::Ended));
    // They close from 3340 m to 2 km at 22 kn.
    EXPECT_NEAR(frame().time.seconds(), 119, 2);
}

TEST_F(FormsTest, AnotherSignalDropsTheFilterThatNoLongerFits) {
    edit(kPatrol, {Path("zones") / 0});
    panel().addRule();
    const Path rule = Path("rules") / 0;
    EXPECT_EQ(field("rules/0/zone")->text(), "Roads");
    choose("rules/0/when", "received");
    EXPECT_EQ(source(rule / "zone"), "");
    choose("rules/0/when", "");
    EXPECT_EQ(source(rule / "when"), "");
    click("rules/0/do/0:remove");
    EXPECT_EQ(faultsOf(text()), "");
}

TEST_F(FormsTest, AnyOtherKeyIsWrittenOnceItHasAValue) {
    edit(kPatrol, {kSkiff});
    click("form-add");
    pick("turn_rate");
    EXPECT_EQ(text(), kPatrol);
    QTest::keyClicks(QApplication::focusWidget(), "3\t");
    EXPECT_EQ(text(), patrolWith("heading: 270", "heading: 270, turn_rate: 3 deg/s"));
    click("form-add");
    pick("attributes");
    QTest::keyClicks(QApplication::focusWidget(), "cargo\t");
    QTest::keyClicks(QApplication::focusWidget(), "rice\r");
    EXPECT_EQ(source(kSkiff / "attributes"), "{cargo: rice}");
    EXPECT_TRUE(eventually(
        [&] { return field("attributes/cargo")->x() > field("attributes/cargo:name")->geometry().right(); }));
}

TEST_F(FormsTest, SpaceAndEnterWorkTheFormsControlsAndNotThePlayer) {
    edit(kPatrol, {kSkiff});
    find<QAbstractButton>("rules:add", &panel())->setFocus();
    press(Qt::Key_Return);
    for (const char* next : {"rules/0/sensor", "rules/0/if", "rules/0/once"}) {
        press(Qt::Key_Tab);
        ASSERT_EQ(QApplication::focusWidget()->objectName(), next);
    }
    press(Qt::Key_Space);
    EXPECT_EQ(source(kSkiff / "rules" / 0 / "once"), "true");
    press(Qt::Key_Space);
    EXPECT_EQ(source(kSkiff / "rules" / 0 / "once"), "");
    EXPECT_FALSE(session().running());
}

TEST_F(FormsTest, ADescriptionMayHaveSeveralLines) {
    edit(kPatrol);
    find<QPlainTextEdit>("description", &panel())->setFocus();
    QTest::keyClicks(QApplication::focusWidget(), "One: #1\rTwo\t");
    EXPECT_EQ(text(), patrolWith("name: Patrol\n", "name: Patrol\ndescription: |-\n  One: #1\n  Two\n"));
}

TEST_F(FormsTest, ALongTextIsWrittenAfterARestAndTheTypingGoesOn) {
    edit(kPatrol);
    find<QPlainTextEdit>("description", &panel())->setFocus();
    QTest::keyClicks(QApplication::focusWidget(), "Two ");
    ASSERT_TRUE(eventually([&] { return source(Path("description")) == "Two"; }));
    QTest::keyClicks(QApplication::focusWidget(), "boats\t");
    EXPECT_EQ(source(Path("description")), "Two boats");
}

TEST_F(FormsTest, WhatIsTypedGoesToItsOwnPieceWhenTheSelectionMovesOn) {
    edit(kPatrol, {kSkiff});
    typeInto("speed", "17");
    document().select({kAlert});
    EXPECT_TRUE(eventually([&] { return text() == patrolWith("speed: 8 kn", "speed: 17 kn"); }));
    EXPECT_EQ(document().selection(), std::vector{kAlert});
}

TEST_F(FormsTest, AValueForHundredsOfEntitiesIsSetAndClearedInOneStepEach) {
    QByteArray fleet = "duration: 1 min\nentities:\n";
    std::vector<Path> all;
    for (int index = 0; index < 300; ++index) {
        fleet += index % 2 == 0 ? "  - {position: [1, 2]}\n" : "  - position: [1, 2]\n";
        all.push_back(Path("entities") / index);
    }
    edit(fleet, all);
    enter("speed", "9 kn");
    EXPECT_EQ(QString::fromStdString(text()).count("speed: 9 kn"), 300);
    enter("speed", "");
    EXPECT_EQ(text(), fleet.toStdString());
    EXPECT_EQ(document().history().count(), 2);
}

TEST_F(FormsTest, AChangeElsewhereKeepsTheFocusTheScrollAndWhatIsBeingTyped) {
    edit(kPatrol, {kSkiff});
    panel().setFixedHeight(150);
    QScrollBar* bar = panel().findChild<QScrollArea*>()->verticalScrollBar();
    ASSERT_TRUE(eventually([&] { return bar->maximum() > 60; }));
    typeInto("speed", "17");
    bar->setValue(60);
    document().edit("Elsewhere",
                    [](Draft& draft) { draft.setAll({{kSkiff / "heading", "10"}, {kSkiff / "loop", "true"}}); });
    QApplication::processEvents();
    EXPECT_EQ(field("heading")->text(), "10");
    EXPECT_EQ(bar->value(), 60);
    press(Qt::Key_Return);
    EXPECT_EQ(source(kSkiff / "speed"), "17 kn");
}

TEST_F(FormsTest, AFaultOfTheLoadersStandsAtItsField) {
    edit(kPatrol, {kAlert});
    enter("type", "cuter");
    ASSERT_TRUE(eventually([&] { return remark("type").contains("no such type"); }));
    enter("type", "cutter");
    EXPECT_TRUE(eventually([&] { return remark("type").isEmpty(); }));
}

TEST_F(FormsTest, TheFormRestsWhileTheTextIsNoYaml) {
    edit(kPatrol, {kSkiff});
    document().type({{0, 0}, "[\n"});
    EXPECT_TRUE(find<QLabel>("form-notice")->isVisible());
    EXPECT_FALSE(find<QAbstractButton>("form-add")->isEnabled());
    document().type({{0, 2}, ""});
    EXPECT_TRUE(field("name")->isEnabled());
}

TEST_F(FormsTest, AllThatTheFormsOfferToAddLoadsWithoutFaults) {
    const QByteArray ruled = QByteArray(kPatrol).replace("    attributes: {fuel: 100}\n",
                                                         "    attributes: {fuel: 100}\n"
                                                         "    rules: {when: detected, do: {go: Quay}}\n"
                                                         "    phases: {out: {rules: [{when: start, do: []}]}}\n") +
                             "  - {at: 1 min, do: [{after: 1 s, do: [{note: late}]}]}\n"
                             "rules: [{when: left, do: [{effect: {target: subject, do: []}}]}]\n";
    for (const QByteArray& scenario : {ruled, QByteArray("duration: 1 h\nevents: {do: {note: alone}}\n")}) {
        edit(scenario);
        int tried = 0;
        for (const Piece* piece : everySubject()) {
            const FormPlan plan = unfoldedPlan(piece);
            for (const FormRow& row : plan.rows) {
                for (const FormCommand& button : row.buttons) {
                    tried += tryEach(button);
                }
            }
            tried += tryEach({.menu = [&] { return plan.additions; }});
        }
        EXPECT_GT(tried, 30);
    }
}

TEST_F(FormsTest, EveryFieldOfEveryExampleTakesBackWhatItShows) {
    const QFileInfoList examples = QDir(SANDTABLE_SCENARIOS).entryInfoList({"*.yaml"});
    ASSERT_FALSE(examples.isEmpty());
    for (const QFileInfo& example : examples) {
        session().open({.file = example.filePath()});
        ASSERT_TRUE(eventually([&] { return document().file() == example.filePath(); }));
        for (const Piece* piece : everySubject()) {
            for (const FormRow& row : unfoldedPlan(piece).rows) {
                if (!row.write || row.text.isEmpty() || row.kind == FormRow::Kind::Flag) {
                    continue;
                }
                SCOPED_TRACE(example.fileName().toStdString() + " " + row.id + " " + row.text.toStdString());
                Draft draft = document().draft();
                ASSERT_NO_THROW(row.write(draft, row.text, row.unit));
                if (row.kind == FormRow::Kind::Prose) {
                    EXPECT_EQ(draft.scalar(*row.path), document().draft().scalar(*row.path));
                } else {
                    const Splice change = spliceBetween(text(), draft.text());
                    EXPECT_EQ(text().substr(change.span.begin, change.span.size()), change.text);
                }
            }
        }
    }
}

}  // namespace
}  // namespace sandtable
