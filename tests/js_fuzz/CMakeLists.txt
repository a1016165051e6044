if(NOT TARGET ctloop_engine)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/cli/engine ${PROJECT_BINARY_DIR}/engine)
endif()

# Only run.sh links and runs the fuzzer. This keeps its entry compiling.
add_library(js_fuzz_entry OBJECT fuzz.cpp)
target_link_libraries(js_fuzz_entry PRIVATE ctloop_test_support ctloop_engine)
