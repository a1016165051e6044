cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

add_executable(app four_timers.cpp)
# [use]
add_subdirectory(ctloop)
target_link_libraries(app PRIVATE ctloop::ctloop)
# [/use]
