cmake_minimum_required(VERSION 3.25)
project(gridjudge_reference LANGUAGES CXX)

add_library(gridjudge_reference INTERFACE)
add_library(gridjudge::reference ALIAS gridjudge_reference)
target_include_directories(gridjudge_reference INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(gridjudge_reference INTERFACE cxx_std_20)

if(GRIDJUDGE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  set(warnings -Wall -Wextra -Wconversion -Wshadow)
  if(GRIDJUDGE_WERROR)
    list(APPEND warnings -Werror)
  endif()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

  file(GLOB tests CONFIGURE_DEPENDS gridjudge/*_test.cpp)
  add_executable(reference_test ${tests})
  target_link_libraries(reference_test PRIVATE gridjudge::reference GTest::gtest_main)
  # Optimising instrumented code costs more time than it saves in the run, whatever the build type.
  target_compile_options(reference_test PRIVATE ${warnings} ${sanitizers} -O0 -g1)
  target_link_options(reference_test PRIVATE ${sanitizers})
  add_test(NAME reference COMMAND reference_test)

  # One translation unit for each header shows that it compiles alone.
  file(GLOB_RECURSE headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS gridjudge/*.hpp)
  set(units "")
  foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
    list(APPEND units alone/${header}.cpp)
  endforeach()
  add_test(NAME reference_headers
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only ${warnings} -I${CMAKE_CURRENT_SOURCE_DIR} ${units})
endif()
