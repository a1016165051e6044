if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
  message(FATAL_ERROR "ctloop's tests need Catch2 2.13 or 3. Install it (on Debian: catch2), or set CTLOOP_BUILD_TESTS=OFF.")
endif()

set(CTLOOP_TEST_FOLDERS "*" CACHE STRING "The folders under tests/ to build: a list of names or globs")
option(CTLOOP_SANITIZE "Run the tests under AddressSanitizer and UndefinedBehaviorSanitizer" ON)

add_library(ctloop_test_support INTERFACE)
target_link_libraries(ctloop_test_support INTERFACE ctloop::ctloop)
target_include_directories(ctloop_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ctloop_test_support INTERFACE CTLOOP_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(ctloop_sanitizers INTERFACE)
if(CTLOOP_SANITIZE)
  target_compile_options(ctloop_sanitizers INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(ctloop_sanitizers INTERFACE -fsanitize=address,undefined)
endif()

add_library(ctloop_catch_main STATIC EXCLUDE_FROM_ALL support/catch_main.cpp)
target_link_libraries(ctloop_catch_main PUBLIC Catch2::Catch2)
if(Catch2_VERSION VERSION_LESS 3)
  target_compile_definitions(ctloop_catch_main PUBLIC CTLOOP_CATCH2_V2)
endif()

# What CI builds with every supported compiler.
add_custom_target(ctloop_core_tests)

ctloop_add_subfolders(${CTLOOP_TEST_FOLDERS})
