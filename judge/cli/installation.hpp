#pragma once

#include "base/files.hpp"

namespace judge {

// The program's own files, found from where it is, so that an installed tree can be moved.
struct Installation {
  Path launcher;
  Path bundled;  // a workspace: problems/, submissions/ and config/
  Path library;  // holds gridjudge/*.hpp
};

// Throws JudgeFailure if they are neither beside the program, as in a build folder, nor in its prefix.
Installation find_installation();

// $XDG_CACHE_HOME/gridjudge. Throws BadInput if there is no home to put it in.
Path default_cache_folder();

}  // namespace judge
