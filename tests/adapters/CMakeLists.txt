ctloop_add_static_test(hana.cpp CORE)
ctloop_add_compile_fail_test(hana_refusals.cpp)
ctloop_add_test(catch2.cpp CORE)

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
