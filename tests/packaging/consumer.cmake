# Builds and runs the README's example as the project in the folder CONSUMER would, outside the CHECKOUT.
# A failure leaves the scratch folder behind, to look at.
cmake_minimum_required(VERSION 3.21)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(app ${scratch}/app)
set(library ${app}/ctloop)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/${CONSUMER}/ ${CHECKOUT}/examples/four_timers.cpp DESTINATION ${app})
file(COPY ${CHECKOUT}/CMakeLists.txt ${CHECKOUT}/include ${CHECKOUT}/tests ${CHECKOUT}/examples
  DESTINATION ${library} PATTERN node_modules EXCLUDE)

# A consumer has Boost's headers and nothing else.
list(APPEND SETTINGS --no-warn-unused-cli -Werror=dev)
foreach(package Catch2 CLI11 nlohmann_json)
  list(APPEND SETTINGS -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

if(CONSUMER STREQUAL "find_package")
  run(${CMAKE_COMMAND} -S ${library} -B ${library}/build ${SETTINGS})
  run(${CMAKE_COMMAND} --install ${library}/build --prefix ${scratch}/installed)
  # The package must depend neither on its sources nor on where it was installed.
  file(REMOVE_RECURSE ${library})
  file(RENAME ${scratch}/installed ${scratch}/moved)
  list(APPEND SETTINGS -DCMAKE_PREFIX_PATH=${scratch}/moved)
elseif(CONSUMER STREQUAL "fetch_content")
  set(git git -C ${library} -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add .)
  run(${git} commit --quiet --no-verify --message=ctloop)
  list(APPEND SETTINGS -DCTLOOP_URL=file://${library})
endif()

run(${CMAKE_COMMAND} -S ${app} -B ${scratch}/build ${SETTINGS})
run(${CMAKE_COMMAND} --build ${scratch}/build)
run(${CMAKE_COMMAND} -DPROGRAM=${scratch}/build/app -DEXPECTED=${CHECKOUT}/examples/four_timers.out
  -P ${CHECKOUT}/tests/support/expect_output.cmake)

file(GLOB_RECURSE objects ${scratch}/build/*.cpp.o)
list(LENGTH objects count)
if(NOT count EQUAL 1)
  message(FATAL_ERROR "The consumer should compile its one file and none of ours, but compiled: ${objects}")
endif()
file(REMOVE_RECURSE ${scratch})
