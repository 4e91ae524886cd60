target_sources(sandtable_window PRIVATE lanes_input.cpp lanes_view.cpp schedule_panel.cpp schedule_words.cpp sheet.cpp
               sheet_painter.cpp)
target_link_libraries(sandtable_window PUBLIC sandtable_schedule)
