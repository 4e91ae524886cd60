target_sources(sandtable_window PRIVATE
  node_desk.cpp
  nodes_panel.cpp
)
target_link_libraries(sandtable_window PUBLIC sandtable_centre)
