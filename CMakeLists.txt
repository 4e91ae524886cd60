cmake_minimum_required(VERSION 3.25)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

option(SANDTABLE_WINDOW "Build the player's window (needs Qt 6)" ON)
option(SANDTABLE_TESTS "Build the tests and benchmarks" ON)
option(SANDTABLE_WERROR "Treat compiler warnings as errors" ON)
set(SANDTABLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as thread or address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different places share one cache. The rest lets it take precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Fused multiply-adds round differently, which would tie a fingerprint to the compiler's mood.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor -Wold-style-cast
                    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlaps inside std::string that cannot happen (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(SANDTABLE_WERROR)
  add_compile_options(-Werror)
endif()
if(SANDTABLE_SANITIZE)
  add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Half of a file's compile time goes on the libraries' headers. sandtable_headers(NAME LIBRARY... HEADERS ...) compiles
# some once, for target_precompile_headers(TARGET REUSE_FROM NAME_headers). The lint reads each file without them.
# Fully optimised code does without, because GCC 12 then loses the pragmas that silence its false alarms in std::string.
function(sandtable_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEADERS)
  file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
  add_library(${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
  set_target_properties(${name}_headers PROPERTIES AUTOMOC OFF AUTORCC OFF)
  target_link_libraries(${name}_headers PRIVATE ${arg_UNPARSED_ARGUMENTS})
  target_precompile_headers(${name}_headers PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory>
                            <optional> <set> <string> <unordered_map> <variant> <vector> ${arg_HEADERS})
endfunction()

add_subdirectory(core)
set(layers geo kernel world models formats scenario playback editing schedule cluster experiment)
list(TRANSFORM layers PREPEND core/)
if(SANDTABLE_WINDOW)
  add_subdirectory(ui)
  list(APPEND layers ui/map ui)
endif()
include(scripts/layers.cmake)
sandtable_check_layers(${layers})
add_subdirectory(app)
add_subdirectory(resources)
if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
