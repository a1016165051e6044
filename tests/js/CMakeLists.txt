if(NOT TARGET ctloop_engine)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/cli/engine ${PROJECT_BINARY_DIR}/engine)
endif()

ctloop_add_test(language.cpp)
ctloop_add_test(limits.cpp LIBRARIES ctloop_engine)
ctloop_add_static_test(constant_evaluation.cpp CORE)
