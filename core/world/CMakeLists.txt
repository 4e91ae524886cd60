sandtable_layer(world arcs.cpp bodies.cpp component_table.cpp ground.cpp instruction_set.cpp leg.cpp name_index.cpp
                neighbour_grid.cpp neighbours.cpp turn.cpp value.cpp world.cpp
                world_audit.cpp world_components.cpp world_fields.cpp world_motion.cpp world_weight.cpp)
target_link_libraries(sandtable_world PUBLIC sandtable_geo sandtable_kernel)
