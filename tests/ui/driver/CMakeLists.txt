sandtable_tests(driver OWN_MAIN SOURCES driver_test.cpp LIBRARIES window_fixture)
