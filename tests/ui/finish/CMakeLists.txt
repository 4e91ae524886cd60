sandtable_tests(finish OWN_MAIN
  SOURCES appearance_test.cpp audit_test.cpp tour.cpp
  LIBRARIES window_fixture)
target_compile_definitions(finish_tests PRIVATE SANDTABLE_PLAYER="$<TARGET_FILE:sandtable>")
add_dependencies(finish_tests sandtable)
