cmake_minimum_required(VERSION 3.25)
project(Beacon LANGUAGES CXX)

find_package(Sandtable 0.1 REQUIRED COMPONENTS cli player)

add_executable(beacon main.cpp)
target_link_libraries(beacon PRIVATE Sandtable::cli Sandtable::player)
