option(SANDTABLE_GRPC "Let nodes connect to a run (needs gRPC)" ON)

sandtable_layer(endpoint endpoint.cpp)
sandtable_layer(centre listening.cpp)
target_link_libraries(sandtable_centre PUBLIC sandtable_endpoint sandtable_playback PRIVATE sandtable_module)
set_source_files_properties(listening.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_GRPC=$<BOOL:${SANDTABLE_GRPC}>)
if(NOT SANDTABLE_GRPC)
  return()
endif()

pkg_check_modules(Grpc REQUIRED IMPORTED_TARGET GLOBAL grpc++)
pkg_check_modules(Protobuf REQUIRED IMPORTED_TARGET GLOBAL protobuf)
find_program(PROTOC protoc REQUIRED)

# Only the messages are generated. Calls go through gRPC's generic interface, which is far quicker to compile.
set(proto ${CMAKE_CURRENT_SOURCE_DIR}/nodes.proto)
set(generated ${PROJECT_BINARY_DIR}/generated)
set(python_folder ${PROJECT_BINARY_DIR}/share/sandtable/nodes)
file(MAKE_DIRECTORY ${generated} ${python_folder})
add_custom_command(OUTPUT ${generated}/nodes.pb.cc ${generated}/nodes.pb.h ${python_folder}/nodes_pb2.py
                   COMMAND ${PROTOC} -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out=lite:${generated} --python_out=${python_folder} ${proto}
                   DEPENDS ${proto})
add_library(sandtable_protocol STATIC ${generated}/nodes.pb.cc)
target_include_directories(sandtable_protocol SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
target_compile_options(sandtable_protocol PRIVATE -w $<$<CONFIG:Release>:-O1>)
target_link_libraries(sandtable_protocol PUBLIC PkgConfig::Protobuf)
install(FILES ${proto} ${python_folder}/nodes_pb2.py DESTINATION share/sandtable/nodes)

target_sources(sandtable_centre PRIVATE changes.cpp hub.cpp hub_frames.cpp wire.cpp)
target_link_libraries(sandtable_centre PRIVATE sandtable_protocol)

add_library(sandtable-grpc MODULE grpc_module.cpp)
set_target_properties(sandtable-grpc PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(sandtable-grpc PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(sandtable-grpc PRIVATE PkgConfig::Grpc Threads::Threads)
add_dependencies(sandtable_centre sandtable-grpc)
install(TARGETS sandtable-grpc LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/sandtable)

# For nodes' own programs.
sandtable_layer(node node.cpp)
target_include_directories(sandtable_node PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
target_link_libraries(sandtable_node PUBLIC sandtable_protocol PRIVATE sandtable_endpoint PkgConfig::Grpc)

# Their time is spent inside the libraries.
set_source_files_properties(grpc_module.cpp hub.cpp hub_frames.cpp listening.cpp node.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
