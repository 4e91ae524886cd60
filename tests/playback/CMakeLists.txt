sandtable_tests(playback SOURCES charter_test.cpp live_log_test.cpp pacer_test.cpp views_test.cpp LIBRARIES test_support)
