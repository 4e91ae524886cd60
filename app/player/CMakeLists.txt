add_executable(sandtable main.cpp film_command.cpp ../cli/terminal.cpp)
target_link_libraries(sandtable PRIVATE sandtable_window CLI11::CLI11 fmt::fmt)

# The program looks for the examples in ../share/sandtable/scenarios, in the build tree as once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/sandtable)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenarios ${PROJECT_BINARY_DIR}/share/sandtable/scenarios SYMBOLIC)

install(TARGETS sandtable DESTINATION bin)
