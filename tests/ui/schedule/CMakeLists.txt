sandtable_tests(schedule OWN_MAIN SOURCES schedule_test.cpp LIBRARIES window_fixture)
