# Compiles SOURCE with CASE_<CASE> defined, and passes if that fails with the message that the file's comments describe:
#
#   // max-lines: 25               before the first case, a comment holds for every case
#   #if defined(CASE_unknown_name)
#   // expect: no timer is named   the compiler's output has this text; a case needs at least one
#   // expect-gnu: ...             the same, for one compiler; also expect-clang
#   // expect-label: text          the same in quotes, except on Clang 14, which shows a label's bytes as numbers
#   // reject: maximum depth       the output does not have this text
#   #elif defined(CASE_another)
cmake_minimum_required(VERSION 3.21)

file(READ ${SOURCE} text)
set(case_start "\n#(el)?if[^\n]*CASE_")
string(REGEX REPLACE "${case_start}.*" "" common "\n${text}")
string(REGEX MATCH "${case_start}${CASE}[^A-Za-z0-9_].*" own "\n${text}")
string(SUBSTRING "${own}" 1 -1 own)
string(REGEX REPLACE "${case_start}.*" "" own "${own}")

list(TRANSFORM INCLUDES PREPEND -I)
set(ENV{LC_ALL} C)
execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only ${INCLUDES} -DCASE_${CASE} ${SOURCE}
  OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
message("${output}")
if(status EQUAL 0)
  message(FATAL_ERROR "CASE_${CASE} compiled, and should not have")
endif()

string(REGEX REPLACE "[^\n]" "" newlines "${output}")
string(LENGTH "${newlines}" line_count)
# Compilers quote the source, and a quoted comment must not satisfy itself.
string(REGEX REPLACE "// (expect|reject)[^\n]*" "" output "${output}")
string(TOLOWER ${COMPILER_ID} compiler)
string(REPLACE apple "" compiler ${compiler})

set(comments "${common}\n${own}")
set(expects_text FALSE)
while(comments MATCHES "\n *// (expect|expect-label|expect-${compiler}|reject|max-lines): ([^\n]+)(.*)")
  set(kind ${CMAKE_MATCH_1})
  set(value "${CMAKE_MATCH_2}")
  set(comments "${CMAKE_MATCH_3}")
  if(kind STREQUAL "expect-label")
    if(compiler STREQUAL "clang" AND COMPILER_VERSION VERSION_LESS 15)
      continue()
    endif()
    set(value "\"${value}\"")
  endif()
  string(FIND "${output}" "${value}" position)
  if(kind STREQUAL "max-lines")
    set(max_lines ${value})
  elseif(kind STREQUAL "reject")
    if(position GREATER -1)
      message(SEND_ERROR "The output should not have: ${value}")
    endif()
  else()
    set(expects_text TRUE)
    if(position EQUAL -1)
      message(SEND_ERROR "The output lacks: ${value}")
    endif()
  endif()
endwhile()

if(NOT expects_text)
  message(SEND_ERROR "CASE_${CASE} has no `// expect: TEXT` line, so any error would pass")
endif()
if(DEFINED max_lines AND NOT line_count LESS_EQUAL max_lines)
  message(SEND_ERROR "The output has ${line_count} lines, more than ${max_lines}")
endif()
