sandtable_tests(recording SOURCES recording_test.cpp sharing_test.cpp LIBRARIES test_support)
