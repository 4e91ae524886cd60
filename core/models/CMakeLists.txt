pkg_check_modules(Lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

sandtable_layer(models action.cpp amount.cpp blueprint.cpp last_fixes.cpp radio.cpp resource.cpp rules.cpp sensor.cpp
                service.cpp
                movement/navigator.cpp movement/planner.cpp movement/replay.cpp movement/search_pattern.cpp
                script/bindings.cpp script/commands.cpp script/interpreter.cpp script/sandbox.cpp script/script.cpp)
target_link_libraries(sandtable_models PUBLIC sandtable_world PRIVATE PkgConfig::Lua)
