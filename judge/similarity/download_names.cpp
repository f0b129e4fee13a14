#include "similarity/download_names.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/text/text.hpp"

namespace judge {
namespace {

struct CanvasName {
  std::string_view name;
  std::string student;
};

bool is_id_number(std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_digit); }

// A file or a zip called NAME_[LATE_]USER_ATTACHMENT_FILE.
std::optional<CanvasName> canvas_name_in(std::string_view path) {
  std::string folder;
  for (const std::string_view part : split_at(path, '/')) {
    std::vector<std::string_view> words = split_at(part, '_');
    if (words.size() > 1 && lower_case(words[1]) == "late") words.erase(words.begin() + 1);
    if (words.size() >= 4 && is_id_number(words[1]) && is_id_number(words[2]))
      return CanvasName{words[0], folder.append(words[0]).append("_").append(words[1])};
    folder.append(part).append("/");
  }
  return std::nullopt;
}

// `boj_2178_20271234_kim.py` has Canvas's form too. Taking "boj" for a student would hide every copy, so the
// form is trusted only if no name has more files than there are names.
bool is_from_canvas(const std::vector<std::string>& paths) {
  std::map<std::string_view, std::size_t> files;
  for (const std::string& path : paths) {
    if (const auto found = canvas_name_in(path)) ++files[found->name];
  }
  return std::ranges::all_of(files, [&](const auto& each) { return each.second <= files.size(); });
}

}  // namespace

std::vector<std::string> students_in_download(const std::vector<std::string>& paths) {
  const bool trusts_canvas = is_from_canvas(paths);
  std::vector<std::string> students;
  for (const std::string& path : paths) {
    const std::size_t moodle = path.find("_assignsubmission_");
    const auto canvas = trusts_canvas && moodle == std::string::npos ? canvas_name_in(path) : std::nullopt;
    students.push_back(canvas ? canvas->student : path.substr(0, moodle));
  }
  return students;
}

}  // namespace judge
