# The manual's page on components is compiled as it stands.
set(page ${PROJECT_SOURCE_DIR}/docs/components.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX REPLACE "```\n[^`]*(`[^`]+`[^`]*)*(```cpp\n|$)" "" code "```\n${text}")
file(CONFIGURE OUTPUT manual_component.h CONTENT "#pragma once\n@code@" @ONLY)

sandtable_tests(world SOURCES bulk_test.cpp component_test.cpp world_test.cpp LIBRARIES sandtable_core)
target_include_directories(world_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
