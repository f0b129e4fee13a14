#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

struct HostProgram {
  std::string path;   // with every link resolved, since /etc/alternatives is not in the sandbox
  std::string stamp;  // differs once the file is replaced
};

// Finds compilers and runtimes on the host, and gathers what a sandbox must show for them to work.
class HostPrograms {
 public:
  void search_first(const std::vector<std::string>& folders);

  // Absolute paths, which may hold `*`. Those that match nothing are left out.
  void show(const std::vector<std::string>& patterns);

  // By name or absolute path. One outside what is shown is shown too, with the library folders beside its
  // own.
  std::optional<HostProgram> find(const std::string& name);

  // None lies inside another.
  [[nodiscard]] std::vector<std::string> visible() const;

 private:
  [[nodiscard]] bool inside_visible(const std::string& path) const;

  std::vector<std::string> search_path_;
  std::set<std::string> visible_;
};

}  // namespace judge
