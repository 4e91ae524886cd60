target_sources(sandtable_window PRIVATE
  document.cpp
  document_file.cpp
  edit_menu.cpp
  editor.cpp
  map/grips.cpp
  map/map_editor.cpp
  map/overlay.cpp
  map/selection.cpp
  map/tool.cpp
  notice_bar.cpp
  palette_panel.cpp
  recovery.cpp
  text/code_view.cpp
  text/highlighter.cpp
  text/shown_text.cpp
  text/text_panel.cpp
)

add_subdirectory(forms)
add_subdirectory(schedule)
