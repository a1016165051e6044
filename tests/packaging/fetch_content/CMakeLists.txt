cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

add_executable(app four_timers.cpp)
# [use]
include(FetchContent)
FetchContent_Declare(ctloop GIT_REPOSITORY ${CTLOOP_URL} GIT_TAG main)
FetchContent_MakeAvailable(ctloop)
target_link_libraries(app PRIVATE ctloop::ctloop)
# [/use]
