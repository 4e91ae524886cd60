add_library(fuzz_targets STATIC nodes_target.cpp recording_target.cpp scenario_target.cpp tracks_target.cpp values_target.cpp)
target_link_libraries(fuzz_targets PUBLIC sandtable_centre sandtable_editing test_support PRIVATE sandtable_protocol fmt::fmt)
target_compile_definitions(fuzz_targets PRIVATE SANDTABLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
sandtable_tests(fuzz SOURCES targets_test.cpp LIBRARIES fuzz_targets)

# Any build compiles the entry, so that it cannot go stale.
add_library(fuzz_entry OBJECT libfuzzer_entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(SANDTABLE_SANITIZE MATCHES fuzzer)
  add_executable(sandtable-fuzz)
  target_link_libraries(sandtable-fuzz PRIVATE fuzz_entry)
  target_link_options(sandtable-fuzz PRIVATE -fsanitize=fuzzer)
endif()
