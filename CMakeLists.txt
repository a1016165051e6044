cmake_minimum_required(VERSION 3.21...3.29)
project(ctloop VERSION 0.1.0 DESCRIPTION "JavaScript's event loop, run by the C++ compiler" LANGUAGES CXX)

# Run here and by the installed package. Boost's headers often come without a BoostConfig.cmake, and FindBoost finds those.
set(ctloop_find_boost [[
if(NOT TARGET Boost::headers AND NOT Boost_NO_BOOST_CMAKE)
  find_package(Boost 1.74 QUIET CONFIG)
endif()
if(NOT TARGET Boost::headers)
  cmake_policy(PUSH)
  if(POLICY CMP0167)
    cmake_policy(SET CMP0167 OLD)
  endif()
  find_package(Boost 1.74 QUIET MODULE)
  cmake_policy(POP)
endif()]])
set(ctloop_boost_missing
  "ctloop needs the headers of Boost 1.74 or newer. Install them (on Debian: libboost-dev), or set Boost_ROOT.")

cmake_language(EVAL CODE "${ctloop_find_boost}")
if(NOT TARGET Boost::headers)
  message(FATAL_ERROR "${ctloop_boost_missing}")
endif()

include(GNUInstallDirs)
add_library(ctloop INTERFACE)
add_library(ctloop::ctloop ALIAS ctloop)
target_compile_features(ctloop INTERFACE cxx_std_20)
target_link_libraries(ctloop INTERFACE Boost::headers)
target_include_directories(ctloop INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

option(CTLOOP_INSTALL "Install ctloop's headers and CMake package" ${PROJECT_IS_TOP_LEVEL})
if(CTLOOP_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/ctloop)
  file(CONFIGURE OUTPUT package/ctloopConfig.cmake @ONLY CONTENT [[
@ctloop_find_boost@
if(NOT TARGET Boost::headers)
  set(ctloop_FOUND FALSE)
  set(ctloop_NOT_FOUND_MESSAGE "@ctloop_boost_missing@")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ctloopTargets.cmake")
]])
  write_basic_package_version_file(package/ctloopConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
  install(TARGETS ctloop EXPORT ctloopTargets)
  install(EXPORT ctloopTargets NAMESPACE ctloop:: DESTINATION ${package_folder})
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The rest is for a build of ctloop itself.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Catch2 QUIET)
option(CTLOOP_BUILD_TESTS "Build the tests, which need Catch2 2.13 or 3" ${Catch2_FOUND})
option(CTLOOP_BUILD_EXAMPLES "Build the examples and the ctloop command" ON)
option(CTLOOP_WERROR "Treat warnings as errors" OFF)

set(ctloop_warnings -Wall -Wextra -Wpedantic)
if(CTLOOP_WERROR)
  list(APPEND ctloop_warnings -Werror)
endif()
add_compile_options(${ctloop_warnings})

file(GLOB_RECURSE ctloop_headers CONFIGURE_DEPENDS include/*.hpp)
set(ctloop_single_header_folder ${PROJECT_BINARY_DIR}/single_header)
add_custom_command(OUTPUT ${ctloop_single_header_folder}/ctloop.hpp
  COMMAND ${CMAKE_COMMAND} -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${ctloop_single_header_folder}/ctloop.hpp -P ${PROJECT_SOURCE_DIR}/tests/packaging/single_header.cmake
  DEPENDS ${ctloop_headers} tests/packaging/single_header.cmake
  VERBATIM)
add_custom_target(ctloop_single_header DEPENDS ${ctloop_single_header_folder}/ctloop.hpp)

enable_testing()
include(tests/support/functions.cmake)
if(CTLOOP_BUILD_TESTS)
  add_subdirectory(tests)
else()
  message(STATUS "ctloop's tests are off. They need Catch2 2.13 or 3, and -DCTLOOP_BUILD_TESTS=ON.")
endif()
if(CTLOOP_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
