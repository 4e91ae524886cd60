add_library(thread_ranks STATIC thread_ranks.cpp)
target_link_libraries(thread_ranks PUBLIC sandtable_split test_support PRIVATE fmt::fmt)

add_library(stories_on_ranks OBJECT stories_on_ranks.cpp)
target_link_libraries(stories_on_ranks PUBLIC thread_ranks GTest::gtest)

sandtable_tests(split SOURCES split_test.cpp LIBRARIES thread_ranks)

if(SANDTABLE_MPI)
  sandtable_tests(mpirun SOURCES mpirun_test.cpp LIBRARIES test_support)
  target_compile_definitions(mpirun_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>"
                                                  SANDTABLE_LIBDIR="${CMAKE_INSTALL_LIBDIR}")
  add_dependencies(mpirun_tests sandtable-cli)
endif()
