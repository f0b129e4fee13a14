#include "toolchain/host_programs.hpp"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include <fmt/core.h>

#include "base/files.hpp"

namespace judge {

void HostPrograms::search_first(const std::vector<std::string>& folders) {
  search_path_.insert(search_path_.begin(), folders.begin(), folders.end());
}

void HostPrograms::show(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    glob_t matches{};
    if (glob(pattern.c_str(), 0, nullptr, &matches) == 0) {
      visible_.insert(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    }
    globfree(&matches);
  }
}

std::optional<HostProgram> HostPrograms::find(const std::string& name) {
  for (const std::string& folder : search_path_) {
    std::error_code absent;
    const Path real = std::filesystem::canonical(Path(folder) / name, absent);
    struct stat status{};
    if (absent || stat(real.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
        access(real.c_str(), X_OK) != 0) {
      continue;
    }
    if (!inside_visible(real.string())) {
      visible_.insert(real.string());
      const Path prefix = real.parent_path().parent_path();
      for (const char* beside : {"lib", "lib64", "libexec", "include", "conf"})
        show({(prefix / beside).string()});
    }
    return HostProgram{real.string(),
                       fmt::format("{} {} {};", real.string(), status.st_size, status.st_mtime)};
  }
  return std::nullopt;
}

bool HostPrograms::inside_visible(const std::string& path) const {
  return std::ranges::any_of(visible_,
                             [&](const std::string& shown) { return path.starts_with(shown + "/"); });
}

std::vector<std::string> HostPrograms::visible() const {
  std::vector<std::string> outermost(visible_.begin(), visible_.end());
  std::erase_if(outermost, [&](const std::string& path) { return inside_visible(path); });
  return outermost;
}

}  // namespace judge
