sandtable_tests(editor OWN_MAIN
  SOURCES editor_fixture.cpp file_test.cpp map_editing_test.cpp story_test.cpp text_test.cpp
  LIBRARIES window_fixture)
target_compile_definitions(editor_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>")
add_dependencies(editor_tests sandtable-cli)
