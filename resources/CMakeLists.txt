# What is installed beside the programs, and the Debian packages of it all.
include(GNUInstallDirs)
add_subdirectory(cmake)

function(sandtable_manual_page program purpose commands)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/desktop/manual_page.cmake)
  add_custom_command(OUTPUT ${program}.1.gz BYPRODUCTS ${program}.1 DEPENDS ${program} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPURPOSE=${purpose} -DCOMMANDS=${commands}
                             -DVERSION=${PROJECT_VERSION} -DOUTPUT=${program}.1.gz -P ${script})
  add_custom_target(${program}-manual ALL DEPENDS ${program}.1.gz)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION share/man/man1)
endfunction()

sandtable_manual_page(sandtable-cli "run scenarios with no window" run,check,replay,export,batch)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/scenarios DESTINATION share/sandtable)
install(FILES scenario.schema.json DESTINATION share/sandtable/resources) # Where the examples' first lines look for it.
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/sandtable)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/sandtable)
foreach(folder scenarios resources) # For the manual's links.
  install(CODE "file(CREATE_LINK ../../sandtable/${folder} \$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/share/doc/sandtable/${folder} SYMBOLIC)")
endforeach()

if(SANDTABLE_WINDOW)
  sandtable_manual_page(sandtable "play a scenario on a map" "")
  file(READ icons/sandtable.svg icon)
  string(REPLACE currentColor "#1a66c4" icon "${icon}") # The window takes it from its theme.
  file(CONFIGURE OUTPUT sandtable.svg CONTENT "${icon}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sandtable.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES desktop/sandtable.desktop DESTINATION share/applications)
  install(FILES desktop/sandtable.xml DESTINATION share/mime/packages)
  # Qt's plug-ins and the fonts are loaded at run time, so the linker does not name them.
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-inter")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "scenario player for rehearsing plans on a map")
set(CPACK_PACKAGE_DESCRIPTION [[
Sandtable plays a search, a convoy, air traffic or an exercise, with every
entity's state and the queue of events in sight. Runs repeat bit for bit,
and can be rewound, branched and compared.]])
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS
    "ffmpeg, fonts-wqy-microhei, openmpi-bin, python3-grpcio, python3-protobuf, qt6-translations-l10n")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME sandtable)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "This has the libraries, for programs that add components of their own.")
string(JOIN ", " CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "sandtable (= ${PROJECT_VERSION})" cmake g++ pkgconf libfmt-dev libgdal-dev
       libgeographiclib-dev libgl-dev libgrpc++-dev liblua5.4-dev libprotobuf-dev libpugixml-dev libqt6opengl6-dev libsqlite3-dev
       libtbb-dev libxxhash-dev libyaml-dev libzstd-dev qt6-base-dev qt6-charts-dev qt6-svg-dev)
include(CPack)
