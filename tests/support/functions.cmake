# One line for each kind of test. tests/loop/timers.cpp gives the target loop_timers and the test loop.timers.

# Adds each subfolder that matches one of the globs and has a CMakeLists.txt.
function(ctloop_add_subfolders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt OUTPUT_VARIABLE globs)
  file(GLOB lists CONFIGURE_DEPENDS ${globs})
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

macro(ctloop_name_after source)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  get_filename_component(stem ${source} NAME_WE)
  set(target ${folder}_${stem})
  set(test ${folder}.${stem})
endmacro()

# ctloop_add_test(FILE... [CORE] [LIBRARIES target...])
# One Catch2 program, named after the first file, that runs under ASan and UBSan in its source folder.
# CORE, here and below, has CI run the test with every supported compiler.
function(ctloop_add_test source)
  cmake_parse_arguments(PARSE_ARGV 1 arg CORE "" LIBRARIES)
  ctloop_name_after(${source})
  add_executable(${target} ${source} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${target} PRIVATE ctloop_test_support ctloop_catch_main ctloop_sanitizers ${arg_LIBRARIES})
  add_test(NAME ${test} COMMAND ${target} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  if(arg_CORE)
    add_dependencies(ctloop_core_tests ${target})
    set_tests_properties(${test} PROPERTIES LABELS core)
  endif()
endfunction()

# ctloop_add_static_test(FILE [CORE])
# A file of static_asserts, which passes by compiling.
function(ctloop_add_static_test source)
  cmake_parse_arguments(PARSE_ARGV 1 arg CORE "" "")
  ctloop_name_after(${source})
  add_library(${target}_static OBJECT ${source} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${target}_static PRIVATE ctloop_test_support)
  add_test(NAME ${test}.static
    COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --config $<CONFIG> --target ${target}_static)
  set_tests_properties(${test}.static PROPERTIES RESOURCE_LOCK build_folder)
  if(arg_CORE)
    add_dependencies(ctloop_core_tests ${target}_static)
    set_tests_properties(${test}.static PROPERTIES LABELS core)
  endif()
endfunction()

# ctloop_add_compile_fail_test(FILE [CORE])
# One test for each `#if defined(CASE_name)` or `#elif defined(CASE_name)` in the file. See compile_fail.cmake.
function(ctloop_add_compile_fail_test source)
  cmake_parse_arguments(PARSE_ARGV 1 arg CORE "" "")
  ctloop_name_after(${source})
  cmake_path(ABSOLUTE_PATH source)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} cases REGEX "^#(el)?if.*CASE_")
  if(NOT cases)
    message(FATAL_ERROR "${source} has no case. Put each under `#if defined(CASE_name)`.")
  endif()
  list(TRANSFORM cases REPLACE "^.*CASE_([A-Za-z0-9_]+).*$" "\\1")
  foreach(case IN LISTS cases)
    add_test(NAME ${test}.${case} COMMAND ${CMAKE_COMMAND}
      -DSOURCE=${source} -DCASE=${case} -DCOMPILER=${CMAKE_CXX_COMPILER} -DCOMPILER_ID=${CMAKE_CXX_COMPILER_ID}
      -DCOMPILER_VERSION=${CMAKE_CXX_COMPILER_VERSION}
      "-DINCLUDES=$<TARGET_PROPERTY:ctloop_test_support,INTERFACE_INCLUDE_DIRECTORIES>"
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile_fail.cmake)
    if(arg_CORE)
      set_tests_properties(${test}.${case} PROPERTIES LABELS core)
    endif()
  endforeach()
endfunction()

# ctloop_add_output_test(NAME EXPECTED_FILE TARGET [ARGS argument...] [STATUS n])
# The program, run in the current source folder, prints exactly that file and exits with that status (default 0).
function(ctloop_add_output_test name expected target)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" STATUS ARGS)
  cmake_path(ABSOLUTE_PATH expected)
  add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:${target}> "-DARGS=${arg_ARGS}" -DEXPECTED=${expected} -DSTATUS=${arg_STATUS}
    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/expect_output.cmake)
endfunction()
