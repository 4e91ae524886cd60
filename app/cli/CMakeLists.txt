add_executable(sandtable-cli main.cpp ranks_command.cpp terminal.cpp)
target_compile_definitions(sandtable-cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable-cli PRIVATE sandtable_centre sandtable_playback sandtable_split CLI11::CLI11 fmt::fmt)
install(TARGETS sandtable-cli DESTINATION bin)

target_sources(sandtable-cli PRIVATE batch_command.cpp batch_summary.cpp)
target_link_libraries(sandtable-cli PRIVATE sandtable_experiment)
