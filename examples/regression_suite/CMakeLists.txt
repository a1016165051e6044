cmake_minimum_required(VERSION 3.21...3.29)
project(regression_suite LANGUAGES CXX)

if(NOT TARGET ctloop::ctloop)
  find_package(ctloop REQUIRED)
endif()
enable_testing()

# Each file is a test that passes by compiling. It is left out of the build, so a broken proof fails only its own test.
file(GLOB topics CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS topics)
  cmake_path(GET source STEM topic)
  add_library(suite_${topic} OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(suite_${topic} PRIVATE ctloop::ctloop)
  add_test(NAME suite.${topic}
    COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --config $<CONFIG> --target suite_${topic})
  set_tests_properties(suite.${topic} PROPERTIES RESOURCE_LOCK build_folder)
endforeach()
