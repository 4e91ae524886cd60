sandtable_layer(playback
  charter.cpp
  commands.cpp
  conductor.cpp
  debugger.cpp
  deck.cpp
  deck_edits.cpp
  deck_views.cpp
  export.cpp
  extracts.cpp
  headless.cpp
  history/branches.cpp
  history/comparer.cpp
  history/explainer.cpp
  history/keyframes.cpp
  history/live_reel.cpp
  history/moment.cpp
  history/note_index.cpp
  history/packed_log.cpp
  history/playhead.cpp
  history/reel.cpp
  history/storyline.cpp
  history/traffic.cpp
  measure_unit.cpp
  observer.cpp
  pacer.cpp
  player.cpp
  plotter.cpp
  queue_listing.cpp
  recording/database.cpp
  recording/file_claim.cpp recording/format.cpp
  recording/open.cpp
  recording/recorder.cpp
  recording/recording.cpp
  recording/recording_file.cpp
  recording/replay.cpp
  recording/sample.cpp
  recording/sample_reel.cpp
  recording/saver.cpp
  recording/verifier.cpp
  recording/writer.cpp
  series.cpp
  speed.cpp
  take.cpp
  worker.cpp)
target_link_libraries(sandtable_playback PUBLIC sandtable_scenario Threads::Threads
                      PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3)
set_source_files_properties(recording/recording_file.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")
