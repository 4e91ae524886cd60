add_library(sandtable_terminal STATIC terminal.cpp)
target_link_libraries(sandtable_terminal PUBLIC sandtable_playback PRIVATE fmt::fmt)

sandtable_program(cli sandtable-cli batch_command.cpp batch_summary.cpp command_line.cpp ranks_command.cpp)
target_compile_definitions(sandtable_cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_cli PRIVATE sandtable_centre sandtable_experiment sandtable_split)
