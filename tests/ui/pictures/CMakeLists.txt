sandtable_tests(pictures OWN_MAIN
  SOURCES film_test.cpp picture_fixture.cpp screenshot_test.cpp
  LIBRARIES window_fixture)
target_compile_definitions(pictures_tests PRIVATE SANDTABLE_PLAYER="$<TARGET_FILE:sandtable>")
add_dependencies(pictures_tests sandtable)
