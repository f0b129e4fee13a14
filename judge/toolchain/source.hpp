#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/files.hpp"
#include "toolchain/function/signature.hpp"
#include "toolchain/languages/language.hpp"

namespace judge {

// A solution, ready for its compiler. Its lines are those of the user's file.
struct Source {
  const Language* language = nullptr;
  std::string shown_name;  // the user's name for it
  NamedFile file;          // in UTF-8, under a name that the compiler accepts
  // If set, the solution is this function, and is compiled with its language's driver.
  std::optional<Signature> function;
  // Each run also gets its input as these files of its working folder; see grading/input_files.hpp.
  std::vector<std::string> input_files;
};

// Throws BadInput if the file is empty or binary, or if this host cannot run its language.
Source prepare_source(const Language& language, const std::string& shown_name, std::string_view bytes);

// The same for a source that another host may run, so this one need not have its language.
Source read_source(const Language& language, const std::string& shown_name, std::string_view bytes);

}  // namespace judge
