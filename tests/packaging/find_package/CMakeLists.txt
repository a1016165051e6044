cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

add_executable(app four_timers.cpp)
# [use]
find_package(ctloop 0.1 REQUIRED)
target_link_libraries(app PRIVATE ctloop::ctloop)
# [/use]
