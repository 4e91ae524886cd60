sandtable_tests(package SOURCES installed_test.cpp LIBRARIES test_support)
target_compile_definitions(package_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>"
                           SANDTABLE_INSTALL="${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR}")
add_dependencies(package_tests sandtable-manual sandtable-cli-manual)
