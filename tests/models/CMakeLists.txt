sandtable_tests(models SOURCES behaviour_test.cpp movement_test.cpp script_test.cpp
                LIBRARIES test_support stories_on_ranks PkgConfig::GeographicLib)
