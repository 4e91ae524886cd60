sandtable_tests(nodes SOURCES post_test.cpp LIBRARIES sandtable_centre test_support)

if(SANDTABLE_GRPC)
  set(SANDTABLE_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python with grpcio and protobuf, for the tests of nodes")
  add_library(node_processes STATIC process.cpp)
  target_include_directories(node_processes PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_definitions(node_processes PUBLIC SANDTABLE_AIRCRAFT="$<TARGET_FILE:sandtable-aircraft>"
                             SANDTABLE_NODE_FILES="${PROJECT_BINARY_DIR}/share/sandtable/nodes")
  add_dependencies(node_processes sandtable-aircraft)

  target_sources(nodes_tests PRIVATE player_test.cpp processes_test.cpp)
  target_link_libraries(nodes_tests PRIVATE node_processes sandtable_node)
  target_compile_definitions(nodes_tests PRIVATE SANDTABLE_CLI="$<TARGET_FILE:sandtable-cli>" SANDTABLE_PYTHON="${SANDTABLE_PYTHON}")
  add_dependencies(nodes_tests sandtable-cli)
endif()
