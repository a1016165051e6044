# Each solution includes its lesson, so this compiles both. The exercises do not compile until they are solved.
file(GLOB solutions CONFIGURE_DEPENDS */solution.cpp)
add_library(example_course OBJECT ${solutions})
target_link_libraries(example_course PRIVATE ctloop::ctloop)

add_executable(example_course_tour tour.cpp)
target_link_libraries(example_course_tour PRIVATE ctloop::ctloop)
ctloop_add_output_test(examples.course.tour tour.out example_course_tour)
