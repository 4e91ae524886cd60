sandtable_layer(schedule forecast.cpp forecaster.cpp timetable.cpp topics.cpp)
target_link_libraries(sandtable_schedule PUBLIC sandtable_editing Threads::Threads)
