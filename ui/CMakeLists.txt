find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network Svg Charts DBus LinguistTools GLOBAL)

set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
# Given the compiler's macros, the moc of Qt 6.4 reads into <concepts>, which it cannot parse.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

set(common_qt_headers <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit>
    <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer> CACHE INTERNAL "")
sandtable_headers(qt Qt6::Widgets HEADERS ${common_qt_headers})

add_subdirectory(map)

add_library(sandtable_window STATIC
  commands/branch_dialogs.cpp
  commands/branch_menu.cpp
  commands/command_desk.cpp
  commands/command_forms.cpp
  commands/command_menu.cpp
  commands/form_dialog.cpp
  commands/install.cpp
  data/export_dialog.cpp
  data/import_dialog.cpp
  data/importer.cpp
  data/table_chooser.cpp
  panels/branches_panel.cpp
  panels/comparison_panel.cpp
  panels/entities_panel.cpp
  panels/inspector_panel.cpp
  panels/lines_panel.cpp
  panels/live_table.cpp
  panels/log_panel.cpp
  panels/messages_panel.cpp
  panels/moment_list.cpp
  panels/panel.cpp
  panels/problems_view.cpp
  panels/queue_panel.cpp
  panels/queue_strip.cpp
  panels/timing_panel.cpp
  panels/why_panel.cpp
  pictures/chart_picture.cpp
  pictures/drawing.cpp
  pictures/film.cpp
  pictures/film_dialog.cpp
  pictures/film_frames.cpp
  pictures/film_job.cpp
  pictures/film_output.cpp
  pictures/map_legend.cpp
  pictures/map_picture.cpp
  pictures/pdf.cpp
  pictures/picture.cpp
  pictures/picture_dialog.cpp
  pictures/picture_menu.cpp
  pictures/screenshot.cpp
  pictures/screenshot_dialog.cpp
  pictures/shot_request.cpp
  pictures/svg.cpp
  session/loader.cpp
  session/session.cpp
  style/digits.cpp
  style/language.cpp
  style/text.cpp
  style/theme.cpp
  style/theme_choice.cpp
  style/widget_style.cpp
  timeline/marks.cpp
  timeline/time_scale.cpp
  timeline/timeline.cpp
  window/action_tips.cpp
  window/actions.cpp
  window/appearance_menus.cpp
  window/banner.cpp
  window/basemap_menu.cpp
  window/breakpoints_dialog.cpp
  window/frame_meter.cpp
  window/go_menu.cpp
  window/job_dialog.cpp
  window/keys_dialog.cpp
  window/launch.cpp
  window/layer_menu.cpp
  window/live_legend.cpp
  window/main_window.cpp
  window/panel_walk.cpp
  window/prompt.cpp
  window/question.cpp
  window/recording_control.cpp
  window/run_menu.cpp
  window/run_status.cpp
  window/save_dialog.cpp
  window/side_menu.cpp
  window/start_page.cpp
  window/transport.cpp
  window/workspace.cpp
)
target_link_libraries(sandtable_window PUBLIC sandtable_editing sandtable_map sandtable_playback Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus Qt6::Svg)
target_precompile_headers(sandtable_window REUSE_FROM qt_headers)
target_compile_options(sandtable_window PRIVATE $<$<CONFIG:Release>:-O1>) # Its time is spent inside Qt.
target_compile_definitions(sandtable_window PUBLIC SANDTABLE_VERSION="${PROJECT_VERSION}")

add_subdirectory(charts)
add_subdirectory(editor)
add_subdirectory(nodes)
add_subdirectory(experiment)
add_subdirectory(presentation)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(sandtable_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons} OUTPUT_TARGETS icon_objects)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(sandtable_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_translations} OUTPUT_TARGETS translation_objects)
set_property(GLOBAL APPEND PROPERTY SANDTABLE_RESOURCE_TARGETS ${icon_objects} ${translation_objects})
