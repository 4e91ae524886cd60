if(SANDTABLE_SANITIZE MATCHES address)
  # Unoptimised, the tests would take an hour. GCC raises false alarms in the code that its sanitizers add.
  add_compile_options($<$<CONFIG:Debug>:-O1> -Wno-error)
endif()

# One library per folder, lowest first. Each links only those below it.
function(sandtable_layer name)
  add_library(sandtable_${name} STATIC ${ARGN})
  target_include_directories(sandtable_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(sandtable_${name} PRIVATE fmt::fmt)
endfunction()

add_subdirectory(geo)
add_subdirectory(kernel)
add_subdirectory(world)
add_subdirectory(models)
add_subdirectory(formats)
add_subdirectory(scenario)
add_subdirectory(playback)
add_subdirectory(editing)
add_subdirectory(schedule)
add_subdirectory(cluster)
add_subdirectory(experiment)

# What other projects link. Their components must round as ours do.
add_library(sandtable_core INTERFACE)
target_include_directories(sandtable_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_options(sandtable_core INTERFACE -ffp-contract=off)
target_link_libraries(sandtable_core INTERFACE sandtable_scenario)
