# The Debian package, which scripts/package makes. packaging/debian/ has what it needs beyond `cmake --install`.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridjudge authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "judge for programming problems on grids")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Runs a solution in a sandbox, on tests generated from one YAML file. When the
solution is wrong, it shows the smallest grid that breaks it and names the
likely mistake, in English or Korean.

It comes with problems on breadth-first search, flood fill and shortest paths,
a web site that runs contests, and a header-only C++ library of those searches.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps adds the libraries that are linked. These are used without being linked:
#   g++       problems' own references, checkers and interactors
#   python3   the validators of imported problems
#   pandoc    the LaTeX statements of imported problems
#   libjs-*   the site's editor and formulas
#   tzdata    contests' time zones
set(depends g++ python3 pandoc libjs-codemirror libjs-katex tzdata)
set(recommends default-jdk-headless ca-certificates pypy3 valgrind)

# Every other language's packages are suggested.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS config/languages.yaml)
file(STRINGS config/languages.yaml suggests REGEX "^ +install: sudo apt-get install ")
list(TRANSFORM suggests REPLACE "^.* apt-get install ([a-z0-9+. -]*[a-z0-9+]).*$" "\\1")
string(REPLACE " " ";" suggests "${suggests}")
list(REMOVE_DUPLICATES suggests)
list(REMOVE_ITEM suggests ${depends} ${recommends} gcc libc6-dev)  # g++ brings the last two
list(APPEND suggests postgresql bash-completion)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
list(JOIN suggests ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

set(debian ${PROJECT_SOURCE_DIR}/packaging/debian)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/postinst ${debian}/prerm ${debian}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${debian}/arrange.cmake)
set(CPACK_GRIDJUDGE_MISSING_NOTICES ${missing_notices})
include(CPack)
