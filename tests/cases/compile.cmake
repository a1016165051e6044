# Compiles the claims that `ctloop --assert` writes for the cases, so the compiler must find what the command found.
#
#   cmake -DPROGRAM=ctloop -DCOMPILER=g++-12 [-DCASES=recorded/any-*] -P compile.cmake
#
# A browser-* case is claimed on `browser` and any other on `node<22>`, both steady and plain. The files are written to
# the current folder.
cmake_minimum_required(VERSION 3.21)

if(NOT CASES)
  set(CASES recorded/* hosts/*)
endif()
list(TRANSFORM CASES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM INCLUDES PREPEND -I)
file(GLOB files ${CASES})
list(FILTER files EXCLUDE REGEX "\\.json$")

set(answered)
set(options_steady --steady)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  set(runtime node22)
  if(name MATCHES "^browser-")
    set(runtime browser)
  endif()
  foreach(mode steady plain)
    execute_process(COMMAND ${PROGRAM} --assert --on ${runtime} ${options_${mode}} ${file}
      OUTPUT_FILE ${name}.${mode} RESULT_VARIABLE status)
    if(status STREQUAL 0)
      list(APPEND answered ${name}.${mode})
    endif()
  endforeach()
endforeach()
list(LENGTH answered count)
if(count EQUAL 0)
  message(FATAL_ERROR "${PROGRAM} answered none of ${CASES}")
endif()

set(batch_size 40)
math(EXPR last "${count} - 1")
foreach(first RANGE 0 ${last} ${batch_size})
  list(SUBLIST answered ${first} ${batch_size} batch)
  set(text "#include <ctloop/js.hpp>\n")
  foreach(claims IN LISTS batch)
    string(MAKE_C_IDENTIFIER ${claims} space)
    string(APPEND text "namespace ${space} {\n#include \"${claims}\"\n}\n")
  endforeach()
  file(WRITE batch${first}.cpp "${text}")
  execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only -I${CMAKE_CURRENT_LIST_DIR}/../../include ${INCLUDES}
    batch${first}.cpp ERROR_VARIABLE errors RESULT_VARIABLE status)
  if(NOT status STREQUAL 0)
    file(WRITE batch${first}.log "${errors}")
    string(REGEX MATCHALL "[a-z0-9-]+\\.(steady|plain):" failed "${errors}")
    list(REMOVE_DUPLICATES failed)
    message(SEND_ERROR "These do not compile (see batch${first}.log): ${failed}")
  endif()
endforeach()
message("Tried the claims of ${count} answers")
