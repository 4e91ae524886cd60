find_package(CLI11 REQUIRED)

add_subdirectory(cli)
if(SANDTABLE_GRPC)
  add_subdirectory(aircraft)
endif()
if(SANDTABLE_WINDOW)
  add_subdirectory(player)
endif()
