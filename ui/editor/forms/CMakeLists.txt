target_sources(sandtable_window PRIVATE
  field_value.cpp
  form_fields.cpp
  form_menus.cpp
  form_plan.cpp
  form_subject.cpp
  key_words.cpp
  properties_panel.cpp
  row_list.cpp
  row_widget.cpp
  starters.cpp
  value_edit.cpp
)
