add_library(ctloop_engine STATIC EXCLUDE_FROM_ALL engine.cpp)
target_link_libraries(ctloop_engine PUBLIC ctloop::ctloop)
target_include_directories(ctloop_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# An interpreter is too slow to use without optimisation, so a build with no type gets some.
target_compile_options(ctloop_engine PRIVATE $<$<CONFIG:>:-O2>)
