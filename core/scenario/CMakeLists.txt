pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)

sandtable_layer(scenario actions.cpp cast.cpp component_kinds.cpp entities.cpp equipment.cpp keys.cpp load.cpp
                manoeuvres.cpp maps.cpp node_delivery.cpp node_post.cpp obey.cpp
                places.cpp reader.cpp reader_values.cpp run.cpp schema.cpp shapes.cpp slips.cpp tracks.cpp yaml_tree.cpp)
target_link_libraries(sandtable_scenario PUBLIC sandtable_formats sandtable_models PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::Yaml)
