#include "cli/similarity/compared_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/files/file_names.hpp"
#include "base/text/text.hpp"
#include "cli/grading/solution_files.hpp"
#include "service/similarity/submission_check.hpp"
#include "similarity/download_names.hpp"

namespace judge {
namespace {

// Each part is decoded alone: the folder that the user typed is UTF-8, and a name in it may be CP949.
std::string decoded_path(std::string_view path) {
  std::vector<std::string> parts;
  for (const std::string_view part : split_at(path, '/')) parts.push_back(decode_name(part));
  return join(parts, "/");
}

// The folder or zip that is directly inside `root`, or else the file itself.
std::string top_entry_of(const std::string& name, const std::string& root) {
  return name.substr(0, name.find('/', name.find_first_not_of('/', root.size())));
}

class ComparedFileReader {
 public:
  ComparedFileReader(Context& context, const Arguments& arguments)
      : context_(context), arguments_(arguments) {}

  ComparedFiles read() {
    ComparedFiles files;
    std::vector<std::string> folders;
    if (arguments_.has("--problem"))
      files.starters = starters_of(context_.load(arguments_.one("--problem")).spec, context_.languages());
    // The starters are read first, so that one that is among the students' files is not compared.
    for (const std::string& path : arguments_.all("--starter")) {
      for (auto& [name, source] : sources_in(path)) files.starters.push_back(std::move(source));
    }
    for (const std::string& path : arguments_.all("PATH")) {
      for (auto& [name, source] : sources_in(path)) {
        files.names.push_back(decoded_path(name));
        files.sources.push_back(std::move(source));
        folders.push_back(top_entry_of(name, path));
      }
    }
    report_other_files();

    const std::vector<std::string> students =
        arguments_.has("--by-folder") ? folders : students_in_download(files.names);
    std::map<std::string_view, std::size_t> numbers;
    for (std::size_t at = 0; at < students.size(); ++at)
      files.sources[at].student = numbers.emplace(students[at], numbers.size()).first->second;
    if (numbers.size() < 2)
      throw BadInput(message("similarity.too_few", files.sources.size(), numbers.size()));
    return files;
  }

 private:
  std::vector<std::pair<std::string, ComparedSource>> sources_in(const std::string& path) {
    Arguments one = arguments_;
    one.given["PATH"] = {path};
    std::vector<std::pair<std::string, ComparedSource>> sources;
    for (const SolutionFile& file : collect_solutions(context_, one)) {
      if (!seen_.insert(absolute_path(file.name).string()).second) continue;
      try {
        std::string text = decode_text(file.read(context_.settings()));
        if (looks_binary(text)) throw BadInput(message("file.binary"));
        sources.emplace_back(file.name, ComparedSource{std::move(text), &lexicon_for(file.language->source)});
      } catch (const BadInput& error) {
        const Diagnostic fault{{decoded_path(file.name)}, error.diagnostics().front().what};
        if (file.name == path && !is_one_of_many(fault)) throw BadInput({fault});
        skip(file, fault);
      }
    }
    return sources;
  }

  // `similarity class/*` names the PDFs and the empty folders too.
  [[nodiscard]] bool is_one_of_many(const Diagnostic& fault) const {
    return arguments_.all("PATH").size() > 2 && fault.what.code() != "file.missing";
  }

  void skip(const SolutionFile& file, const Diagnostic& fault) {
    if (file.is_companion || is_among(fault.what.code(), "grade.unknown_extension grade.which_language")) {
      const std::string extension = lower_case(Path(fault.where.file).extension().string());
      ++other_files_[extension.empty() ? Path(fault.where.file).filename().string() : extension];
    } else {
      context_.console().notice(fault);
    }
  }

  void report_other_files() {
    constexpr std::size_t most_kinds = 12;
    std::vector<std::string> kinds;
    kinds.reserve(other_files_.size());
    for (const auto& [kind, count] : other_files_) kinds.push_back(kind + " (" + std::to_string(count) + ")");
    if (kinds.size() > most_kinds) {
      kinds.resize(most_kinds);
      kinds.emplace_back("…");
    }
    if (!kinds.empty()) context_.console().notice({{}, message("similarity.other_files", join(kinds, ", "))});
  }

  Context& context_;
  const Arguments& arguments_;
  std::set<std::string> seen_;                      // so that a file that is named twice is not its own copy
  std::map<std::string, std::size_t> other_files_;  // how many have each extension
};

}  // namespace

ComparedFiles read_compared_files(Context& context, const Arguments& arguments) {
  return ComparedFileReader(context, arguments).read();
}

}  // namespace judge
