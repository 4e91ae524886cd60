sandtable_headers(qt_test GTest::gmock Qt6::Widgets HEADERS <gmock/gmock.h> ${common_qt_headers})
set(test_headers qt_test_headers)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)

# The real window, the means to drive it, and a main function.
add_library(window_fixture STATIC window/window_fixture.cpp)
target_link_libraries(window_fixture PUBLIC sandtable_window Qt6::Test GTest::gmock)
target_precompile_headers(window_fixture REUSE_FROM qt_test_headers)
target_compile_definitions(window_fixture PRIVATE SANDTABLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(map)
add_subdirectory(window)
add_subdirectory(pictures)
add_subdirectory(charts)
add_subdirectory(editor)
add_subdirectory(experiment)
add_subdirectory(forms)
add_subdirectory(schedule)
if(SANDTABLE_GRPC)
  add_subdirectory(nodes)
endif()
add_subdirectory(finish)
add_subdirectory(driver)
