target_sources(sandtable_window PRIVATE
  arrangement.cpp
  chart_menus.cpp
  charts_panel.cpp
  plot.cpp
  plot_card.cpp
  shared_axis.cpp
  time_ruler.cpp
  trace.cpp
)
