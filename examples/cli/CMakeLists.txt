if(NOT TARGET ctloop_engine)
  add_subdirectory(engine)
endif()

find_package(CLI11 QUIET)
find_package(nlohmann_json QUIET)
if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND)
  message(STATUS "The ctloop command is off. It needs CLI11 and nlohmann-json (on Debian: libcli11-dev nlohmann-json3-dev).")
  return()
endif()

add_executable(ctloop_cli main.cpp)
set_target_properties(ctloop_cli PROPERTIES OUTPUT_NAME ctloop)
target_link_libraries(ctloop_cli PRIVATE ctloop_engine CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(ctloop_cli PRIVATE CTLOOP_VERSION="${PROJECT_VERSION}")
target_compile_options(ctloop_cli PRIVATE $<$<CONFIG:>:-O1>)

# Loading the C++ runtime as a shared library takes longer than most answers do.
include(CheckLinkerFlag)
check_linker_flag(CXX -static CTLOOP_LINKS_STATICALLY)
if(CTLOOP_LINKS_STATICALLY)
  target_link_options(ctloop_cli PRIVATE -static)
endif()

if(CTLOOP_INSTALL)
  install(TARGETS ctloop_cli OPTIONAL COMPONENT command)
endif()
