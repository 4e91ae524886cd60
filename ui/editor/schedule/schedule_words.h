// What the schedule calls things. Pure functions, for any thread.
#pragma once

#include <QCoreApplication>

#include "core/schedule/timetable.h"

namespace sandtable {

class ScheduleWords {
    Q_DECLARE_TR_FUNCTIONS(ScheduleWords)

public:
    /// "T+00:05:00", with decimals only if it has any.
    static QString clock(Time time);

    /// Short, to stand in the slot or beside it.
    static QString label(const Timetable& table, const Slot& slot);

    /// Some lines: what it is, and when.
    static QString account(const Timetable& table, const Slot& slot);

    /// Why it cannot be re-timed. Empty if it can.
    static QString hindrance(const Timetable& table, const Slot& slot);

    /// Why there is nothing after the timetable's end.
    static QString ending(const Timetable& table);

    static QString rowName(Lane::Row row);

private:
    static QString title(const Topic& topic);
    static QString remark(Slot::Manner manner);
};

}  // namespace sandtable
