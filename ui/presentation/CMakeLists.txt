target_sources(sandtable_window PRIVATE install.cpp)
