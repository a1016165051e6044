if(NOT TARGET ctloop_engine)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/cli/engine ${PROJECT_BINARY_DIR}/engine)
endif()

add_executable(js_random_compare compare.cpp)
target_link_libraries(js_random_compare PRIVATE ctloop_test_support ctloop_engine)

# No answer may be wrong on any engine, and Node 22 must get this percentage answered.
function(add_recording name least_percent)
  add_test(NAME js_random.${name}
    COMMAND js_random_compare check ${CMAKE_CURRENT_SOURCE_DIR}/recordings/${name}.txt ${least_percent})
endfunction()

foreach(name IN ITEMS formatting language large numbers objects refusals)
  add_recording(${name} 100)
endforeach()
add_recording(random 98)
