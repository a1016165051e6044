ctloop_add_static_test(time.cpp)
ctloop_add_compile_fail_test(refusals.cpp)
ctloop_add_test(generator.cpp)

find_package(nlohmann_json QUIET)
if(NOT nlohmann_json_FOUND)
  message(STATUS "The conformance harness is off. It needs nlohmann-json (on Debian: nlohmann-json3-dev).")
  return()
endif()

add_executable(conformance
  harness/check.cpp harness/force.cpp harness/main.cpp harness/model.cpp harness/record.cpp harness/runs.cpp
  harness/suites.cpp)
target_link_libraries(conformance PRIVATE ctloop_test_support nlohmann_json::nlohmann_json)
# This file alone holds the search, which thousands of scenarios go through.
set_source_files_properties(harness/model.cpp PROPERTIES COMPILE_OPTIONS -O1)

foreach(suite calm racy regression)
  add_test(NAME conformance.${suite} COMMAND conformance check ${suite})
endforeach()
add_test(NAME conformance.coverage COMMAND conformance coverage)

# A test and not a target, so that a fault of the model fails here and does not stop the build.
set(typed ${CMAKE_CURRENT_BINARY_DIR}/typed_scenarios.cpp)
add_test(NAME conformance.write_types COMMAND conformance types ${typed})
add_test(NAME conformance.types COMMAND_EXPAND_LISTS COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only ${typed}
  "-I$<JOIN:$<TARGET_PROPERTY:ctloop_test_support,INTERFACE_INCLUDE_DIRECTORIES>,;-I>")
set_tests_properties(conformance.write_types PROPERTIES FIXTURES_SETUP typed_scenarios)
set_tests_properties(conformance.types PROPERTIES FIXTURES_REQUIRED typed_scenarios)
