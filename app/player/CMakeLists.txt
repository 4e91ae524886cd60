sandtable_program(player sandtable film_command.cpp player.cpp)
target_link_libraries(sandtable_player PRIVATE sandtable_window)

# The program looks for the examples in ../share/sandtable/scenarios, in the build tree as once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/sandtable)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenarios ${PROJECT_BINARY_DIR}/share/sandtable/scenarios SYMBOLIC)
