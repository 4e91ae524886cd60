sandtable_tests(experiment_panel OWN_MAIN SOURCES panel_test.cpp LIBRARIES window_fixture)
target_compile_definitions(experiment_panel_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>")
add_dependencies(experiment_panel_tests sandtable-cli)
