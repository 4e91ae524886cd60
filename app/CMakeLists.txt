find_package(CLI11 REQUIRED)

# Each program is a library, which other projects can link too, and a main function.
function(sandtable_program name program)
  add_library(sandtable_${name} STATIC ${ARGN})
  target_include_directories(sandtable_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/app/include>)
  target_link_libraries(sandtable_${name} PUBLIC sandtable_core PRIVATE sandtable_terminal $<BUILD_INTERFACE:CLI11::CLI11> fmt::fmt)
  add_executable(${program} main.cpp)
  target_link_libraries(${program} PRIVATE sandtable_${name})
  install(TARGETS ${program} DESTINATION bin)
endfunction()

add_subdirectory(cli)
if(SANDTABLE_GRPC)
  add_subdirectory(aircraft)
endif()
if(SANDTABLE_WINDOW)
  add_subdirectory(player)
endif()
