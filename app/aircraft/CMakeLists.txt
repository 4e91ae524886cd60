add_executable(sandtable-aircraft aircraft.cpp)
target_link_libraries(sandtable-aircraft PRIVATE sandtable_node)
target_compile_options(sandtable-aircraft PRIVATE $<$<CONFIG:Release>:-O1>)

# Beside the generated nodes_pb2.py, in the build tree as once installed.
foreach(file aircraft.py circuit.yaml)
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/sandtable/nodes/${file} COPYONLY)
endforeach()
install(TARGETS sandtable-aircraft DESTINATION bin)
install(PROGRAMS aircraft.py DESTINATION share/sandtable/nodes)
install(FILES circuit.yaml DESTINATION share/sandtable/nodes)
