find_package(benchmark REQUIRED)

set_property(DIRECTORY APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>) # Unlike the tests.

# Each source file registers its own benchmarks.
add_executable(sandtable-bench engine_bench.cpp move_bench.cpp queue_bench.cpp queue_workload.cpp seek_bench.cpp
               table_bench.cpp trial.cpp)
target_link_libraries(sandtable-bench PRIVATE sandtable_playback benchmark::benchmark_main)

# Debian's CMake and pkg-config files for ns-3 bring in the dependencies of all its modules; the core needs none.
option(SANDTABLE_NS3 "Measure ns-3's schedulers beside the queue, if ns-3 is installed" ON)
find_library(NS3_CORE_LIBRARY ns3-core)
find_path(NS3_INCLUDE_DIR ns3/scheduler.h)
if(SANDTABLE_NS3 AND NS3_CORE_LIBRARY AND NS3_INCLUDE_DIR)
  target_sources(sandtable-bench PRIVATE queue_bench_ns3.cpp)
  target_include_directories(sandtable-bench SYSTEM PRIVATE ${NS3_INCLUDE_DIR})
  target_link_libraries(sandtable-bench PRIVATE ${NS3_CORE_LIBRARY})
else()
  message(STATUS "sandtable-bench is built without ns-3")
endif()

if(SANDTABLE_WINDOW)
  add_executable(sandtable-window-bench window_bench.cpp)
  target_link_libraries(sandtable-window-bench PRIVATE sandtable_window fmt::fmt)
  target_compile_options(sandtable-window-bench PRIVATE $<$<CONFIG:Release>:-O0>) # It only gives orders, and waits.
endif()
