// The solution files behind the paths that a user gave: files, folders of them, and zips.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files/lazy_bytes.hpp"
#include "base/settings.hpp"
#include "cli/command.hpp"
#include "toolchain/source.hpp"

namespace judge {

struct SolutionFile {
  std::string name;                    // its path; inside an archive, "class.zip/kim/a.cpp"
  const Language* language = nullptr;  // null if the language is unknown
  std::optional<LazyBytes> bytes;      // if it came from an archive; a file is read only when it is graded
  std::optional<Diagnostic> fault;     // why it cannot be graded, if that is known already
  bool is_companion = false;           // such as a README, which nobody expects to be graded

  // These throw BadInput.
  [[nodiscard]] std::string read(const Settings& settings) const;
  [[nodiscard]] Source open(const Settings& settings) const;
};

// The solution that FILE names, in the language that `--language` names or else its extension's. Throws
// BadInput.
Source open_solution(const Context& context, const Arguments& arguments);

// The solutions behind each PATH, in that order, and by name within each. Every file that is not hidden is
// among them, with a fault if it cannot be graded. A zip inside a zip is opened, but no deeper one. In a
// folder or an archive, `--language` applies only to files with one of its extensions.
std::vector<SolutionFile> collect_solutions(const Context& context, const Arguments& arguments);

}  // namespace judge
