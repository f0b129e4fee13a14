#include "toolchain/languages/host_programs.hpp"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "base/files/files.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

std::vector<std::string> paths_matching(std::string pattern) {
  if (!pattern.starts_with('/')) {
    const std::size_t end = std::min(pattern.find('/'), pattern.size());
    const char* value = std::getenv(pattern.starts_with('~') ? "HOME" : pattern.substr(1, end - 1).c_str());
    if (value == nullptr || *value != '/') return {};
    pattern.replace(0, end, literal_pattern(value));
  }
  glob_t matches{};
  std::vector<std::string> paths;
  if (glob(pattern.c_str(), 0, nullptr, &matches) == 0)
    paths.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
  std::ranges::sort(paths, [](const auto& one, const auto& other) { return naturally_less(other, one); });
  return paths;
}

std::string stamp_of(const Path& path, const struct stat& status) {
  return fmt::format("{} {} {};", path.string(), status.st_size, status.st_mtime);
}

std::optional<HostProgram> program_at(const Path& path) {
  std::error_code absent;
  const Path real = std::filesystem::canonical(path, absent);
  struct stat status{};
  if (absent || stat(real.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
      access(real.c_str(), X_OK) != 0)
    return std::nullopt;
  return HostProgram{real.string(), stamp_of(real, status)};
}

}  // namespace

Path home_of(const std::string& program) {
  const Path folder = Path(program).parent_path();
  return folder.filename() == "bin" ? folder.parent_path() : folder;
}

bool closed_to_guests(const std::string& path) {
  if (geteuid() != 0) return false;
  for (Path part = path; part.has_relative_path(); part = part.parent_path()) {
    struct stat status{};
    if (stat(part.c_str(), &status) == 0 && (status.st_mode & S_IXOTH) == 0) return true;
  }
  return false;
}

std::string literal_pattern(const std::string& path) {
  std::string pattern = path;
  for (const char* special : {"\\", "*", "?", "["})
    pattern = replace_all(pattern, special, std::string("\\") + special);
  return pattern;
}

void HostPrograms::search_first(const std::vector<std::string>& patterns) {
  std::vector<std::string> folders;
  for (const std::string& pattern : patterns) {
    for (std::string& folder : paths_matching(pattern)) {
      // What root keeps in its own home does not work in every sandbox, so it is the last resort.
      const bool last_resort = !pattern.starts_with('/') && closed_to_guests(folder);
      (last_resort ? search_path_ : folders).push_back(std::move(folder));
    }
  }
  search_path_.insert(search_path_.begin(), folders.begin(), folders.end());
}

void HostPrograms::show(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    for (std::string& path : paths_matching(pattern)) visible_.insert(std::move(path));
  }
}

std::optional<HostProgram> HostPrograms::find(const std::string& name) {
  for (const std::string& folder : search_path_) {
    std::optional<HostProgram> program = program_at(Path(folder) / name);
    if (!program) continue;
    if (!inside_visible(program->path)) {
      visible_.insert(program->path);
      const Path prefix = Path(program->path).parent_path().parent_path();
      for (const char* beside : {"lib", "lib64", "libexec", "include", "conf"})
        show({literal_pattern((prefix / beside).string())});
    }
    return program;
  }
  return std::nullopt;
}

std::optional<HostProgram> HostPrograms::find_with(const std::string& name, const std::string& part) const {
  for (const std::string& folder : search_path_) {
    std::optional<HostProgram> program = program_at(Path(folder) / name);
    if (!program) continue;
    const Path mark = home_of(program->path) / part;
    struct stat status{};
    if (stat(mark.c_str(), &status) != 0) continue;
    program->stamp += stamp_of(mark, status);
    return program;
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
