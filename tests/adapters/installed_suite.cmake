# Uses a copy of examples/regression_suite as its README says, against an installation of the build in BUILD.
# A failure leaves the scratch folder behind, to look at.
cmake_minimum_required(VERSION 3.21)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${SUITE}/ DESTINATION ${scratch}/suite)
file(WRITE ${scratch}/suite/wrong.cpp [[
#include "table.hpp"
using namespace suite;
static_assert(row<script<console_log<"a">>, mp_list<node<22>>, "b">);
]])
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/installed OUTPUT_QUIET)
run(${CMAKE_COMMAND} -S ${scratch}/suite -B ${scratch}/build -DCMAKE_PREFIX_PATH=${scratch}/installed ${SETTINGS})

# The main build proves every topic, so one is enough here.
set(ctest ${CMAKE_CTEST_COMMAND} --test-dir ${scratch}/build --output-on-failure --no-tests=error)
run(${ctest} -R suite.promises)

execute_process(COMMAND ${ctest} -R suite.wrong OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
if(status EQUAL 0 OR NOT output MATCHES "node<22>.*difference_at_line")
  message(FATAL_ERROR "A wrong row should fail its test, with the runtime and the line:\n${output}")
endif()
file(REMOVE_RECURSE ${scratch})
