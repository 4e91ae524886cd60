sandtable_layer(editing anchors.cpp author.cpp clipping.cpp completion.cpp draft.cpp grammar.cpp json.cpp layout.cpp
                lua_names.cpp manner.cpp names.cpp pen.cpp reshape.cpp syntax.cpp typesetter.cpp wording.cpp)
target_link_libraries(sandtable_editing PUBLIC sandtable_scenario PRIVATE PkgConfig::Yaml)
