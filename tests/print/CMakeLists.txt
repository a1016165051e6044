ctloop_add_test(printers.cpp)
ctloop_add_compile_fail_test(misuse.cpp)

add_executable(print_write_pages write_pages.cpp)
target_link_libraries(print_write_pages PRIVATE ctloop_test_support)
add_test(NAME print.page COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/page.sh $<TARGET_FILE:print_write_pages>)
set_tests_properties(print.page PROPERTIES SKIP_RETURN_CODE 77)

# The cheapest program that has every compiler instantiate the typed printers.
if(CTLOOP_BUILD_EXAMPLES)
  add_dependencies(ctloop_core_tests example_trace)
endif()
