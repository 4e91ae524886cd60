sandtable_tests(editing SOURCES draft_test.cpp pieces_test.cpp random_edits_test.cpp LIBRARIES sandtable_editing test_support)
