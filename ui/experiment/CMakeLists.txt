target_sources(sandtable_window PRIVATE
  experiment_job.cpp
  experiment_panel.cpp
  install.cpp
  run_list.cpp
  setup_form.cpp
  variant_chart.cpp
)
target_link_libraries(sandtable_window PUBLIC sandtable_experiment)
