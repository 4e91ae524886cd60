#include "ui/editor/schedule/schedule_words.h"

#include "ui/style/text.h"

namespace sandtable {

QString ScheduleWords::clock(Time time) {
    using namespace std::chrono_literals;
    const QString text = "T+" + clockText(time, time % Time(100ms) == Time() ? 100ms : 1ms);
    return time % Time(1s) == Time() ? text.section('.', 0, 0) : text;
}

QString ScheduleWords::rowName(Lane::Row row) {
    return row == Lane::Movement ? tr("movement") : row == Lane::Phases ? tr("phases") : tr("events");
}

QString ScheduleWords::title(const Topic& topic) {
    QString name = qText(topic.name);
    const QString point = name.isEmpty() ? tr("waypoint %1").arg(topic.waypoint) : name;
    switch (topic.kind) {
        case Topic::Kind::Event:
            return tr("Event · %1").arg(qText(topic.words));
        case Topic::Kind::Timer:
            return tr("Timer · %1").arg(qText(topic.words));
        case Topic::Kind::Rule:
            return tr("Rule · %1").arg(qText(topic.words));
        case Topic::Kind::Command:
            return tr("Command · %1").arg(qText(topic.words));
        case Topic::Kind::Phase:
            return tr("Phase · %1").arg(name);
        case Topic::Kind::Leg:
            return tr("To %1").arg(point);
        case Topic::Kind::Wait:
            return tr("Waits at %1").arg(point);
        case Topic::Kind::Idle:
            return tr("Idle");
        case Topic::Kind::Arrived:
            return tr("Arrived");
        case Topic::Kind::Heading:
            return tr("On a heading");
        case Topic::Kind::Track:
            return tr("On its recorded track");
        case Topic::Kind::Orbit:
            return tr("Orbits");
        case Topic::Kind::Intercept:
            return tr("Intercepts %1").arg(name);
        case Topic::Kind::Follow:
            return tr("Follows %1").arg(name);
        case Topic::Kind::Formation:
            return tr("Keeps station on %1").arg(name);
        case Topic::Kind::Entity:
            break;
    }
    return name;
}

QString ScheduleWords::label(const Timetable& table, const Slot& slot) {
    constexpr int kLongest = 48;
    const Topic& topic = table.topics[slot.topic];
    if (slot.manner == Slot::Manner::Appearance) {
        return tr("Appears");
    }
    const bool worded = !topic.words.empty() || topic.kind == Topic::Kind::Phase;
    return shortText(worded ? qText(topic.name.empty() ? topic.words : topic.name) : title(topic), kLongest);
}

QString ScheduleWords::remark(Slot::Manner manner) {
    switch (manner) {
        case Slot::Manner::Appearance:
            return tr("It brings this entity in.");
        case Slot::Manner::Fruitless:
            return tr("It does nothing: its condition is false, or its entity is not there.");
        case Slot::Manner::Written:
            return tr("It is written for this time, but an action moves it.");
        case Slot::Manner::Missed:
            return tr("It never runs: it is aborted first, or the run has ended.");
        case Slot::Manner::Ahead:
            return tr("It is due then. The schedule is not computed that far.");
        case Slot::Manner::Plain:
        case Slot::Manner::Displaced:
            break;
    }
    return {};
}

QString ScheduleWords::account(const Timetable& table, const Slot& slot) {
    constexpr int kLongest = 160;
    QStringList lines{shortText(title(table.topics[slot.topic]), kLongest)};
    lines << (slot.from == slot.to
                  ? clock(slot.from)
                  : tr("%1 to %2 (%3)").arg(clock(slot.from), clock(slot.to), countdownText(slot.to - slot.from)));
    lines << remark(slot.manner);
    lines.removeAll({});
    return lines.join('\n');
}

QString ScheduleWords::hindrance(const Timetable& table, const Slot& slot) {
    using Hindrance = WrittenTime::Hindrance;
    switch (table.hindranceOf(slot)) {
        case Hindrance::Parameter:
            return tr("Its time comes from the parameter %1. Change that in the text.")
                .arg(qText(table.topics[slot.topic].timing.parameter));
        case Hindrance::Random:
            return tr("Its time is random. Change it in the text.");
        case Hindrance::Computed:
            return tr("Its time is computed. Change it in the text.");
        case Hindrance::Included:
            return tr("It is written in an included file.");
        case Hindrance::Aliased:
            return tr("Its time is an alias of another value. Change that in the text.");
        case Hindrance::Recorded:
            return tr("It comes from a track file.");
        case Hindrance::Commanded:
            return tr("It comes from a command, which is no part of the scenario.");
        case Hindrance::Scripted:
            return tr("It is worked out in the run, by a script or a manoeuvre.");
        case Hindrance::Signalled:
            return tr("A rule runs when it is set off, and has no time of its own.");
        case Hindrance::Untimed:
            return tr("Its speed decides when it arrives. To set the time, give the waypoint an “at”.");
        case Hindrance::Moved:
            return tr("An action moves it here. The hollow mark is the time that is written.");
        case Hindrance::Follows:
            return tr("It lasts until something else happens, and has no time of its own.");
        case Hindrance::None:
            break;
    }
    return {};
}

QString ScheduleWords::ending(const Timetable& table) {
    switch (table.ending) {
        case Timetable::Ending::Ended:
            return tr("The run has ended.");
        case Timetable::Ending::Horizon:
            return tr("The run has no end. More is computed as it plays.");
        case Timetable::Ending::Unfinished:
            return tr("Computing…");
        case Timetable::Ending::Limit:
            return tr("The run is too large to compute further ahead.");
        case Timetable::Ending::Failed:
            break;
    }
    return tr("The run fails: %1").arg(qText(table.failure).simplified());
}

}  // namespace sandtable
