sandtable_tests(package SOURCES installed_test.cpp LIBRARIES test_support)
target_compile_definitions(package_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>"
                           SANDTABLE_INSTALL="${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR}")
if(SANDTABLE_MPI AND SANDTABLE_GRPC)
  target_sources(package_tests PRIVATE manual_test.cpp)
endif()
add_dependencies(package_tests sandtable-manual sandtable-cli-manual)

# The test builds it from the installed files. Here it is only compiled, with the project's warnings and lint.
add_library(beacon_example OBJECT ${PROJECT_SOURCE_DIR}/docs/code/beacon/main.cpp)
target_link_libraries(beacon_example PRIVATE sandtable_cli)
if(SANDTABLE_SANITIZE)
  # A sanitizer's dlopen sees a program's run path only in its older form.
  target_compile_definitions(package_tests PRIVATE
                             SANDTABLE_EXAMPLE_FLAGS="-fsanitize=${SANDTABLE_SANITIZE} -Wl,--disable-new-dtags")
else()
  target_compile_definitions(package_tests PRIVATE SANDTABLE_EXAMPLE_FLAGS="-Wall -Werror")
endif()
