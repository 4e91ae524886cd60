sandtable_layer(queue event_queue.cpp event_queue_parking.cpp queue_entry.cpp timing_wheel.cpp)
