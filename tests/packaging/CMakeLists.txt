list(TRANSFORM ctloop_headers REPLACE "^.*/include/(ctloop/.*)$" "\\1" OUTPUT_VARIABLE headers)

# Each header alone, with the default compiler.
set(sources "")
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
add_library(packaging_each_header OBJECT ${sources})
target_link_libraries(packaging_each_header PRIVATE ctloop::ctloop Catch2::Catch2)
set_target_properties(packaging_each_header PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# All headers in one file, which is cheap enough for every compiler, and is how clang-tidy reaches each of them.
list(TRANSFORM headers REPLACE "(.+)" "#include <\\1>\n" OUTPUT_VARIABLE lines)
string(JOIN "" text ${lines})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${text}")
configure_file(${PROJECT_SOURCE_DIR}/.clang-tidy .clang-tidy COPYONLY)
ctloop_add_static_test(${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp CORE)
target_link_libraries(packaging_all_headers_static PRIVATE Catch2::Catch2)

add_test(NAME packaging.layers
  COMMAND ${CMAKE_COMMAND} -DINCLUDE=${PROJECT_SOURCE_DIR}/include -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

# It does not link ctloop::ctloop, so an include that was left in the single header cannot be found.
add_executable(packaging_single_header single_header.cpp)
add_dependencies(packaging_single_header ctloop_single_header)
target_include_directories(packaging_single_header PRIVATE ${ctloop_single_header_folder})
target_link_libraries(packaging_single_header PRIVATE Boost::headers)
set_target_properties(packaging_single_header PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME packaging.single_header COMMAND packaging_single_header)

function(add_consumer_test name consumer)
  add_test(NAME packaging.${name} COMMAND ${CMAKE_COMMAND}
    -DCHECKOUT=${PROJECT_SOURCE_DIR} -DCONSUMER=${consumer}
    "-DSETTINGS=-G${CMAKE_GENERATOR};-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER};${ARGN}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer.cmake)
endfunction()

get_target_property(boost_include Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
set(by_find_boost -DBoost_NO_BOOST_CMAKE=ON -DBoost_INCLUDE_DIR=${boost_include})
if(Boost_DIR)
  set(same_boost -DBoost_DIR=${Boost_DIR})
else()
  set(same_boost ${by_find_boost})
endif()
add_consumer_test(find_package find_package ${same_boost})
add_consumer_test(find_package_with_find_boost find_package ${by_find_boost})
add_consumer_test(add_subdirectory add_subdirectory ${same_boost})
add_consumer_test(fetch_content fetch_content ${same_boost})
set_tests_properties(packaging.find_package PROPERTIES LABELS core)
