# Built with the tests so that it keeps compiling, but never run as one: no test is timed.
find_package(CLI11 QUIET)
if(CLI11_FOUND)
  add_executable(ctloop_benchmark benchmark.cpp)
  target_link_libraries(ctloop_benchmark PRIVATE CLI11::CLI11)
endif()
