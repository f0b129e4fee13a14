# One program holds every target. Any build replays their seeds as a test; scripts/fuzz adds libFuzzer.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzz ${sources})
target_include_directories(fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(fuzz PRIVATE -O0)
target_compile_definitions(fuzz PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz PRIVATE web spdlog::spdlog warnings)
target_link_options(fuzz PRIVATE LINKER:--build-id)
add_test(NAME fuzz_seeds COMMAND fuzz)

if(GRIDJUDGE_SANITIZE STREQUAL address)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_link_libraries(fuzz PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${libfuzzer}>)
endif()
