sandtable_layer(experiment crew.cpp dealer.cpp experiment.cpp results.cpp statistics.cpp table_file.cpp trial.cpp)
target_link_libraries(sandtable_experiment PUBLIC sandtable_scenario sandtable_ranks Threads::Threads)
set_source_files_properties(experiment.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")
