sandtable_layer(editing author.cpp clipping.cpp completion.cpp draft.cpp grammar.cpp layout.cpp names.cpp pen.cpp
                reshape.cpp syntax.cpp typesetter.cpp wording.cpp)
target_link_libraries(sandtable_editing PUBLIC sandtable_scenario PRIVATE PkgConfig::Yaml)
