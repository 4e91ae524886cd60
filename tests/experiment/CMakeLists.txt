sandtable_tests(experiment SOURCES batch_test.cpp experiment_test.cpp
                LIBRARIES sandtable_experiment test_support nlohmann_json::nlohmann_json)
target_compile_definitions(experiment_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>"
                                                    $<$<BOOL:${SANDTABLE_MPI}>:SANDTABLE_WITH_MPI>)
add_dependencies(experiment_tests sandtable-cli)
