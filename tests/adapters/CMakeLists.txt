ctloop_add_static_test(hana.cpp CORE)
ctloop_add_compile_fail_test(hana_refusals.cpp)
ctloop_add_test(catch2.cpp CORE)
ctloop_add_test(text_scenarios.cpp)

if(CTLOOP_BUILD_EXAMPLES)
  add_dependencies(ctloop_core_tests example_course example_gallery suite_promises suite_server suite_timers)
endif()

foreach(example gallery regression_suite)
  add_test(NAME adapters.recorded.${example} COMMAND ${CMAKE_COMMAND}
    -DFOLDER=${PROJECT_SOURCE_DIR}/examples/${example} -P ${CMAKE_CURRENT_SOURCE_DIR}/recorded.cmake)
endforeach()

if(CTLOOP_INSTALL)
  get_target_property(boost_include Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
  set(settings -G${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
    -DBoost_NO_BOOST_CMAKE=ON -DBoost_INCLUDE_DIR=${boost_include})
  add_test(NAME adapters.installed_suite COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} "-DSETTINGS=${settings}"
    -DSUITE=${PROJECT_SOURCE_DIR}/examples/regression_suite -P ${CMAKE_CURRENT_SOURCE_DIR}/installed_suite.cmake)
endif()

set(course ${PROJECT_SOURCE_DIR}/examples/course)
file(GLOB exercises CONFIGURE_DEPENDS RELATIVE ${course} ${course}/*/exercise.cpp)
foreach(exercise IN LISTS exercises)
  cmake_path(GET exercise PARENT_PATH lesson)
  add_test(NAME adapters.exercise.${lesson} COMMAND ${CMAKE_COMMAND} -DLESSON=${course}/${lesson}
    -DCOMPILER=${CMAKE_CXX_COMPILER} "-DINCLUDES=$<TARGET_PROPERTY:ctloop_test_support,INTERFACE_INCLUDE_DIRECTORIES>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/exercise.cmake)
endforeach()
ctloop_add_compile_fail_test(${course}/07_errors/mistakes.cpp)

# The course's measuring command still runs, wherever GNU time is installed.
find_program(CTLOOP_GNU_TIME time)
if(CTLOOP_GNU_TIME)
  add_test(NAME adapters.measure
    COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DWORKLOADS=2x4 -P ${course}/measure.cmake)
  set(cell " [0-9]+\\.[0-9][0-9] s, [0-9]+ MB \\|")
  set_tests_properties(adapters.measure PROPERTIES PASS_REGULAR_EXPRESSION "\\| 2 \\| 4 \\|${cell}${cell}${cell}")
endif()
