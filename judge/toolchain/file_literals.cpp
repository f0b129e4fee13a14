#include "toolchain/file_literals.hpp"

#include <algorithm>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

constexpr std::size_t most_input_files = 4;
constexpr std::size_t longest_input_path = 200;
// What the sandbox puts in a program's working folder.
constexpr std::string_view folders_of_the_judge = "dev program prepared runner";

// The string literals of one line, up to a comment. It knows no language, so a block comment is not skipped.
std::vector<std::string> string_literals_in(std::string_view line) {
  std::vector<std::string> literals;
  while (!line.empty() && !line.starts_with("//") && !line.starts_with('#')) {
    const char quote = line[0];
    line.remove_prefix(1);
    const std::size_t end = mentions("\"'`", {&quote, 1}) ? line.find(quote) : std::string_view::npos;
    if (end == std::string_view::npos) continue;
    literals.push_back(replace_all(line.substr(0, end), "\\\\", "\\"));
    line.remove_prefix(end + 1);
  }
  return literals;
}

// In lower case, and without its folders, which Windows separates by backslashes.
std::string last_part_of(std::string_view path) {
  return lower_case(path.substr(path.find_last_of("/\\") + 1));
}

std::vector<std::string> file_literals_in(std::string_view code) {
  std::vector<std::string> paths;
  for (const std::string_view line : split_lines(code)) {
    for (std::string& literal : string_literals_in(line)) {
      const std::string name = last_part_of(literal);
      if (name == "input" || is_among(Path(name).extension().string(), ".txt .in .inp .dat .out"))
        paths.push_back(std::move(literal));
    }
  }
  return paths;
}

bool is_output_file(const std::string& path) {
  const std::string name = last_part_of(path);
  return name.starts_with("out") || mentions(name, "output") || name.ends_with(".out");
}

bool can_be_created(const std::string& path, const std::vector<std::string>& others) {
  const auto clashes = [&](const std::string& other) {
    return other == path || other.starts_with(path + "/") || path.starts_with(other + "/");
  };
  return path.size() <= longest_input_path && stays_inside(path) && printable_line(path) == path &&
         !is_among(path.substr(0, path.find('/')), folders_of_the_judge) &&
         std::ranges::none_of(others, clashes);
}

}  // namespace

std::vector<std::string> input_files_named_in(std::string_view code) {
  std::vector<std::string> paths;
  for (std::string& path : file_literals_in(code)) {
    if (path.starts_with("./")) path.erase(0, 2);
    if (paths.size() < most_input_files && !is_output_file(path) && can_be_created(path, paths))
      paths.push_back(std::move(path));
  }
  return paths;
}

bool names_output_file(std::string_view code) {
  return std::ranges::any_of(file_literals_in(code), is_output_file);
}

}  // namespace judge
