# What `cmake --install` puts under the prefix. judge/cli/installation.cpp finds the program's part from where the
# program is, so those folders are fixed and the tree can be moved.

# After `sudo cmake --install` the old list is root's, and its folder's owner could not write over it.
install(CODE "file(REMOVE [[${PROJECT_BINARY_DIR}/install_manifest.txt]])")

install(TARGETS gridjudge DESTINATION bin)
install(TARGETS gridjudge-launcher DESTINATION libexec/gridjudge)
install(DIRECTORY judge/testset/builtins/portable/ DESTINATION share/gridjudge/builtins)
install(DIRECTORY config problems submissions judge/exchange/kit DESTINATION share/gridjudge PATTERN __pycache__ EXCLUDE)
install(DIRECTORY judge/web/static judge/web/templates DESTINATION share/gridjudge/web)

install(FILES config/service/gridjudge.service DESTINATION lib/systemd/system)
install(FILES config/service/gridjudge.sysusers DESTINATION lib/sysusers.d RENAME gridjudge.conf)

install(FILES packaging/completion/gridjudge.bash DESTINATION share/bash-completion/completions RENAME gridjudge)
install(FILES packaging/completion/gridjudge.zsh DESTINATION share/zsh/site-functions RENAME _gridjudge)
install(FILES packaging/completion/gridjudge.fish DESTINATION share/fish/vendor_completions.d)

# The program writes its own man page.
function(install_man_page locale folder)
  string(CONFIGURE [[
    file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/@folder@" TYPE DIRECTORY FILES "")
    set(page "${CMAKE_INSTALL_PREFIX}/@folder@/gridjudge.1")
    message(STATUS "Installing: $ENV{DESTDIR}${page}")
    execute_process(COMMAND "$<TARGET_FILE:gridjudge>" __man --locale @locale@
                    OUTPUT_FILE "$ENV{DESTDIR}${page}" COMMAND_ERROR_IS_FATAL ANY)
    file(CHMOD "$ENV{DESTDIR}${page}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${page}")
  ]] code @ONLY)
  install(CODE "${code}")
endfunction()
if(NOT CMAKE_CROSSCOMPILING)
  install_man_page(en share/man/man1)
  install_man_page(ko share/man/ko/man1)
endif()

file(GLOB front_pages CONFIGURE_DEPENDS *.md)
install(FILES LICENSE ${front_pages} DESTINATION share/doc/gridjudge)
install(DIRECTORY docs DESTINATION share/doc/gridjudge)

# The terms of the libraries that have code in our programs (NOTICES.md), as Debian gives them for the very versions
# that were used. Boost may be unpacked under build/.
set(boost_package libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
set(missing_notices "")
foreach(package ${boost_package} libcli11-dev libkainjow-mustache-dev libspdlog-dev libfmt-dev libyaml-cpp-dev libcctz-dev)
  find_file(${package}_notice share/doc/${package}/copyright PATHS ${CMAKE_PREFIX_PATH} /usr NO_DEFAULT_PATH NO_CACHE)
  if(${package}_notice)
    file(REAL_PATH ${${package}_notice} notice)
    install(FILES ${notice} DESTINATION share/doc/gridjudge/third-party RENAME ${package}.txt)
  else()
    list(APPEND missing_notices ${package})
  endif()
endforeach()
foreach(language IN LISTS grammar_names)
  install(FILES ${grammar_packages}/tree-sitter-${language}/LICENSE DESTINATION share/doc/gridjudge/third-party
          RENAME tree-sitter-${language}.txt)
endforeach()
