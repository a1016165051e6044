# Each puzzle is proved by compiling. As one unit, they pay for ctloop's headers once.
file(GLOB puzzles CONFIGURE_DEPENDS *.cpp)
add_library(example_gallery OBJECT ${puzzles})
target_link_libraries(example_gallery PRIVATE ctloop::ctloop)
set_target_properties(example_gallery PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
