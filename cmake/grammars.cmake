# The tree-sitter grammars, as the static library `grammars`. Debian has the parsing library but no grammar, so npm
# fetches the makers' generated C files, with the hashes of the lock file. None of the packages' scripts is run.
find_program(NPM npm REQUIRED)
set(grammar_list ${PROJECT_SOURCE_DIR}/judge/mutation/grammars)
set(grammar_packages ${PROJECT_BINARY_DIR}/grammars/node_modules)
set(grammar_names c cpp java javascript python)

set(grammar_sources "")
foreach(language IN LISTS grammar_names)
  list(APPEND grammar_sources ${grammar_packages}/tree-sitter-${language}/src/parser.c)
endforeach()
foreach(language cpp javascript python)
  list(APPEND grammar_sources ${grammar_packages}/tree-sitter-${language}/src/scanner.c)
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/grammars)
add_custom_command(
  OUTPUT ${grammar_sources}
  COMMAND ${CMAKE_COMMAND} -E copy ${grammar_list}/package.json ${grammar_list}/package-lock.json .
  COMMAND ${NPM} ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
  DEPENDS ${grammar_list}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/grammars
  COMMENT "Fetching the grammars"
  VERBATIM)

add_library(grammars STATIC ${grammar_sources})
target_compile_options(grammars PRIVATE -w)
set_target_properties(grammars PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
