cmake_minimum_required(VERSION 3.25)
include(reference/version.cmake)
project(gridjudge VERSION ${gridjudge_release} LANGUAGES CXX)

# A project that fetches this one gets the grid library alone, and needs none of the judge's dependencies.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(reference)
  return()
endif()

enable_language(C)  # for the grammars

option(GRIDJUDGE_TESTS "Build the tests and benchmarks" OFF)
option(GRIDJUDGE_WERROR "Treat warnings as errors" OFF)
# Most of a file's compile and lint time is spent on headers that the other files of its module include too.
option(CMAKE_UNITY_BUILD "Compile each module as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE -O1)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_DEV "-O1 -D_GLIBCXX_ASSERTIONS")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
if(GRIDJUDGE_TESTS)
  enable_testing()
endif()

include(cmake/libraries.cmake)
include(cmake/grammars.cmake)
include(cmake/module.cmake)
include(cmake/sanitizers.cmake)

# Whatever the installer's umask, everyone can use what is installed.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# Not include/: the sandbox shows /usr/include, so a contestant could then call the reference's searches.
set(GRIDJUDGE_INSTALL_HEADERS_IN share/gridjudge/reference)

add_subdirectory(reference)
add_subdirectory(judge)
if(GRIDJUDGE_TESTS)
  add_subdirectory(tests)
endif()

# The program finds its data beside itself in a build folder, and under its prefix once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
foreach(folder config reference)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/${folder} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/judge/web ${PROJECT_BINARY_DIR}/share/web SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/judge/exchange/kit ${PROJECT_BINARY_DIR}/share/kit SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/judge/testset/builtins/portable ${PROJECT_BINARY_DIR}/share/builtins SYMBOLIC)

include(cmake/install.cmake)
include(cmake/package.cmake)
