sandtable_tests(charts OWN_MAIN SOURCES charts_test.cpp presenting_test.cpp LIBRARIES window_fixture)
target_compile_definitions(charts_tests PRIVATE SANDTABLE_PLAYER="$<TARGET_FILE:sandtable>")
add_dependencies(charts_tests sandtable)
