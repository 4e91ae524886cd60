sandtable_tests(map OWN_MAIN
  SOURCES base_map_test.cpp camera_test.cpp layers_test.cpp main.cpp map_view_test.cpp rasters_test.cpp viewpoints_test.cpp
  LIBRARIES sandtable_map test_rasters Qt6::Network Qt6::Test)
