sandtable_tests(cli SOURCES cli_test.cpp export_test.cpp limits_test.cpp stranger_test.cpp
                LIBRARIES test_support nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>")
add_dependencies(cli_tests sandtable-cli)
