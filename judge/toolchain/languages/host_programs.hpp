#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/files/files.hpp"

namespace judge {

struct HostProgram {
  std::string path;   // with every link resolved, since /etc/alternatives is not in the sandbox
  std::string stamp;  // differs once the file is replaced
};

// The folder of the toolchain that a program belongs to: its own folder, or the one above if that is bin/.
Path home_of(const std::string& program);

// Whether the judge is root and `path` lies in a folder that the user who runs root's guests cannot enter.
bool closed_to_guests(const std::string& path);

// A pattern that matches only this path.
std::string literal_pattern(const std::string& path);

// Finds compilers and runtimes on the host, and gathers what a sandbox must show for them to work.
//
// A pattern is a path that may hold `*`, and starts with `/`, `~` or `$NAME`. One that matches nothing, or
// whose variable is not set, is left out.
class HostPrograms {
 public:
  // Of the folders that one pattern matches, the highest version comes first.
  void search_first(const std::vector<std::string>& patterns);

  void show(const std::vector<std::string>& patterns);

  // By name or absolute path. A program outside the visible folders is made visible too, with the library
  // folders beside its own folder.
  std::optional<HostProgram> find(const std::string& name);

  // The first HOME/bin/`name` for which HOME/`part` exists. That skips a version manager's shim. It makes
  // nothing visible in the sandbox.
  [[nodiscard]] std::optional<HostProgram> find_with(const std::string& name, const std::string& part) const;

  // No path is inside another.
  [[nodiscard]] std::vector<std::string> visible() const;

 private:
  [[nodiscard]] bool inside_visible(const std::string& path) const;

  std::vector<std::string> search_path_;
  std::set<std::string> visible_;
};

}  // namespace judge
