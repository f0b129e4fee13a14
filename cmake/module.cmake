add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
                                          $<$<BOOL:${GRIDJUDGE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(warnings INTERFACE -Wno-restrict)  # GCC bug 105329: it fires on "a" + std::string
endif()

# One folder of judge/ as a library, with the *_test.cpp files beside its code as its test program.
#   USES     the modules that it includes
#   LINKS    outside libraries, which its headers do not expose
#   EXCEPT   files that belong to another target
#   APART    heavy files, which are left out of the unity build so that a change elsewhere does not recompile them
function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;EXCEPT;APART")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(sandbox/launcher|exchange/kit)/")  # they are not part of the program
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(REMOVE_ITEM sources ${tests} ${arg_EXCEPT})
  if(arg_APART)
    set_source_files_properties(${arg_APART} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()

  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS} fmt::fmt spdlog::spdlog warnings)

  if(GRIDJUDGE_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_options(${name}_test PRIVATE -O0)
    target_compile_definitions(${name}_test PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}"
                                                    LAUNCHER="$<TARGET_FILE:gridjudge-launcher>")
    target_link_libraries(${name}_test PRIVATE ${name} GTest::gmock_main warnings)
    add_dependencies(${name}_test gridjudge-launcher)
    add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
  endif()
endfunction()
