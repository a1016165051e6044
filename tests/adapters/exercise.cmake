# Checks that the exercise in the folder LESSON fails each of its checks and has no other error, and that the solution,
# which the build compiles, has the very same checks.
cmake_minimum_required(VERSION 3.21)

foreach(file exercise solution)
  file(READ ${LESSON}/${file}.cpp text)
  string(REGEX MATCH "\n// The checks\n.*" ${file}_checks "${text}")
endforeach()
if(NOT exercise_checks STREQUAL solution_checks)
  message(FATAL_ERROR "The exercise and its solution differ below `// The checks`")
endif()

list(TRANSFORM INCLUDES PREPEND -I)
set(ENV{LC_ALL} C)
execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only ${INCLUDES} ${LESSON}/exercise.cpp ERROR_VARIABLE output)

function(count result pattern text)
  string(REGEX MATCHALL "${pattern}" matches "${text}")
  list(LENGTH matches length)
  set(${result} ${length} PARENT_SCOPE)
endfunction()
count(checks "\nstatic_assert" "${exercise_checks}")
count(failures "exercise.cpp:[0-9:]+ error: static.assert" "${output}")
count(errors " error: " "${output}")
if(checks EQUAL 0 OR NOT failures EQUAL checks OR NOT errors EQUAL checks)
  message(FATAL_ERROR "${output}\nOf ${checks} checks ${failures} fail, among ${errors} errors")
endif()
