sandtable_tests(window OWN_MAIN
  SOURCES
    basemap_test.cpp
    branches_test.cpp
    command_fixture.cpp
    command_line_test.cpp
    commands_test.cpp
    data_test.cpp
    debugging_test.cpp
    models_test.cpp
    opening_test.cpp
    panels_test.cpp
    recording_test.cpp
    rewind_test.cpp
    story_test.cpp
    text_test.cpp
    time_fixture.cpp
    timeline_test.cpp
    timing_test.cpp
    why_test.cpp
    window_test.cpp
    workspace_test.cpp
  LIBRARIES window_fixture test_rasters Qt6::Network)
target_compile_definitions(window_tests PRIVATE SANDTABLE_PLAYER="$<TARGET_FILE:sandtable>")
add_dependencies(window_tests sandtable)
