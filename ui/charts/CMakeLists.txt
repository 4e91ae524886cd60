target_sources(sandtable_window PRIVATE charts_panel.cpp plot.cpp)
