include(GNUInstallDirs)
option(SANDTABLE_MPI "Build the module for runs under mpirun (needs MPI)" ON)

sandtable_layer(module module.cpp)
target_link_libraries(sandtable_module PRIVATE ${CMAKE_DL_LIBS})
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/sandtable)
target_compile_definitions(sandtable_module PRIVATE SANDTABLE_MODULE_FOLDER="${module_folder}")

sandtable_layer(ranks ranks.cpp)
target_link_libraries(sandtable_ranks PRIVATE sandtable_module)
target_compile_definitions(sandtable_ranks PRIVATE SANDTABLE_MPI=$<IF:$<BOOL:${SANDTABLE_MPI}>,true,false>)

sandtable_layer(split split_figures.cpp split_rule.cpp split_run.cpp splitter.cpp)
target_link_libraries(sandtable_split PUBLIC sandtable_playback sandtable_ranks)

if(SANDTABLE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX GLOBAL)
  add_library(sandtable-mpi MODULE mpi_module.cpp)
  set_target_properties(sandtable-mpi PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  target_include_directories(sandtable-mpi PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(sandtable-mpi PRIVATE MPI::MPI_CXX)
  add_dependencies(sandtable_ranks sandtable-mpi)
  install(TARGETS sandtable-mpi LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/sandtable)
endif()

add_subdirectory(nodes)
