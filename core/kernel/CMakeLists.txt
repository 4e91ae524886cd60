find_package(TBB REQUIRED GLOBAL)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

add_subdirectory(queue)

sandtable_layer(kernel context.cpp costs.cpp dispatcher.cpp dispatcher_peers.cpp limits.cpp random.cpp scheduler.cpp
                tasks.cpp time.cpp wire.cpp workers.cpp)
target_include_directories(sandtable_kernel SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(sandtable_kernel PUBLIC sandtable_queue PRIVATE TBB::tbb PkgConfig::xxHash)

if(SANDTABLE_SANITIZE MATCHES thread)
  set_source_files_properties(workers.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                                                     COMPILE_DEFINITIONS SANDTABLE_TSAN)
endif()
