sandtable_tests(forms OWN_MAIN SOURCES forms_test.cpp own_components_test.cpp LIBRARIES window_fixture)
target_compile_definitions(forms_tests PRIVATE SANDTABLE_SCENARIOS="${PROJECT_SOURCE_DIR}/scenarios")
