sandtable_tests(kernel SOURCES scheduler_test.cpp tasks_test.cpp time_test.cpp LIBRARIES sandtable_kernel)

add_executable(host_loop ${PROJECT_SOURCE_DIR}/docs/code/host_loop.cpp)
set_target_properties(host_loop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(host_loop PRIVATE sandtable_core)
add_test(NAME HostLoop.RunsItsTimersAndEnds COMMAND sh -c "$<TARGET_FILE:host_loop> </dev/null")
set_tests_properties(HostLoop.RunsItsTimersAndEnds PROPERTIES
  PASS_REGULAR_EXPRESSION "^heartbeat at 200 ms\n.*heartbeat at 800 ms\nwatchdog at 900 ms\n$" TIMEOUT 60)
