ctloop_add_static_test(textbook.cpp CORE)
ctloop_add_static_test(building_blocks.cpp CORE)
ctloop_add_static_test(proofs.cpp CORE)
ctloop_add_static_test(proofs_of_text.cpp)

add_library(rules_catalogue STATIC catalogue.cpp)
target_link_libraries(rules_catalogue PUBLIC ctloop_test_support ctloop_sanitizers)
ctloop_add_test(against_engines.cpp LIBRARIES rules_catalogue)

# Recording needs the engines, so neither of these is part of the ordinary build.
find_package(nlohmann_json QUIET)
if(nlohmann_json_FOUND)
  add_executable(rules_list_scripts EXCLUDE_FROM_ALL list_scripts.cpp)
  target_link_libraries(rules_list_scripts PRIVATE rules_catalogue nlohmann_json::nlohmann_json)
  add_custom_target(rules_record USES_TERMINAL
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/record.js $<TARGET_FILE:rules_list_scripts>)
  add_dependencies(rules_record rules_list_scripts)
endif()
