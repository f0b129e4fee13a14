add_subdirectory(fuzz)
if(GRIDJUDGE_SANITIZE)
  return()
endif()

# The end-to-end tests are Python, run by scripts/test. The benchmarks are built here and run by scripts/bench.
add_executable(sandbox_bench benchmarks/sandbox_bench.cpp)
target_link_libraries(sandbox_bench PRIVATE sandbox fmt::fmt warnings)

add_executable(checker_bench benchmarks/checker_bench.cpp)
target_link_libraries(checker_bench PRIVATE testset fmt::fmt warnings)

add_executable(list_bench benchmarks/list_bench.cpp)
target_link_libraries(list_bench PRIVATE testset fmt::fmt warnings)

add_executable(reference_bench benchmarks/reference_bench.cpp)
target_link_libraries(reference_bench PRIVATE gridjudge::reference warnings)

add_executable(queue_bench benchmarks/queue_bench.cpp)
target_link_libraries(queue_bench PRIVATE store warnings)

add_executable(lock_check lock_check.cpp ../judge/authoring/lock.cpp)
target_link_libraries(lock_check PRIVATE testset fmt::fmt warnings)
target_link_options(lock_check PRIVATE LINKER:--build-id)  # so that it takes no test from another build's cache

add_executable(function_bench benchmarks/function_bench.cpp)
target_include_directories(function_bench PRIVATE .)
target_compile_definitions(function_bench PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}"
                                                  LAUNCHER="$<TARGET_FILE:gridjudge-launcher>")
target_link_libraries(function_bench PRIVATE toolchain fmt::fmt warnings)

add_executable(warm_bench benchmarks/warm_bench.cpp)
target_include_directories(warm_bench PRIVATE .)
target_compile_definitions(warm_bench PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}"
                                              LAUNCHER="$<TARGET_FILE:gridjudge-launcher>")
target_link_libraries(warm_bench PRIVATE grading fmt::fmt warnings)
