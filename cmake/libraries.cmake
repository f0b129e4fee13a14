# Every library here is a Debian package; scripts/setup installs them.

# Where an older Boost is installed, scripts/setup unpacks 1.81 here rather than remove it. Boost is linked
# statically, so the program does not depend on that folder afterwards.
list(PREPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/build/boost/usr)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS filesystem json url)

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)  # its name before 0.8
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.37)
pkg_check_modules(postgresql REQUIRED IMPORTED_TARGET libpq>=12)
find_path(MUSTACHE_HEADERS kainjow/mustache.hpp REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(treesitter REQUIRED IMPORTED_TARGET tree-sitter)
find_library(CCTZ cctz REQUIRED)
find_library(CSV csv REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)

if(GRIDJUDGE_TESTS)
  find_package(GTest REQUIRED)
endif()
