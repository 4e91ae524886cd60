target_sources(sandtable_window PRIVATE
  captions.cpp
  install.cpp
  note_walk.cpp
  presenter.cpp
  stage.cpp
)
