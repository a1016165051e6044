find_package(CLI11 QUIET)
find_package(nlohmann_json QUIET)
if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND)
  return()
endif()
if(NOT CTLOOP_BUILD_EXAMPLES)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/cli ${PROJECT_BINARY_DIR}/cli)
endif()

ctloop_add_test(command.cpp LIBRARIES nlohmann_json::nlohmann_json)
target_compile_definitions(command_command PRIVATE CTLOOP_COMMAND="$<TARGET_FILE:ctloop_cli>")
add_dependencies(command_command ctloop_cli)

# What docs/command.md shows.
ctloop_add_output_test(command.orders orders.out ctloop_cli ARGS race.js)
ctloop_add_output_test(command.json json.out ctloop_cli ARGS --json --on node22 race.js)
ctloop_add_output_test(command.assert assert.out ctloop_cli ARGS --assert --on node22 race.js)
ctloop_add_output_test(command.refusal refusal.out ctloop_cli ARGS --on node22 starving.js STATUS 1)

if(CTLOOP_INSTALL)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME command.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG>
    --component command --prefix ${prefix})
  add_test(NAME command.installed COMMAND ${prefix}/${CMAKE_INSTALL_BINDIR}/ctloop --version)
  set_tests_properties(command.install PROPERTIES FIXTURES_SETUP installed_command)
  set_tests_properties(command.installed PROPERTIES FIXTURES_REQUIRED installed_command)
endif()

# A sample of the cases as static_asserts. tests/cases/README.md has the command for all.
set(sample recorded/any-a* recorded/browser-click-* recorded/node-race-t* hosts/*-wait* hosts/browser-d*)
add_test(NAME command.cases_compile COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:ctloop_cli>
  -DCOMPILER=${CMAKE_CXX_COMPILER} "-DCASES=${sample}"
  "-DINCLUDES=$<TARGET_PROPERTY:ctloop_test_support,INTERFACE_INCLUDE_DIRECTORIES>"
  -P ${PROJECT_SOURCE_DIR}/tests/cases/compile.cmake)
