#include "cli/grading/solution_files.hpp"

#include <algorithm>
#include <span>

#include "base/files/file_names.hpp"
#include "base/files/zip.hpp"
#include "base/size_limits.hpp"
#include "base/text/text.hpp"
#include "cli/context.hpp"
#include "exchange/export/folder.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

// Notes, test data and build files. Any other file may be somebody's solution under a wrong name.
bool is_companion_file(const Path& file) {
  return is_among(lower_case(file.stem().string()), "readme license makefile cmakelists") ||
         is_among(lower_case(file.extension().string()), ".md .in .out .ans .csv .h .hpp .iml .sln .vcxproj");
}

const Language* chosen_language(const Arguments& arguments, const Languages& languages) {
  return arguments.has("--language") ? &languages.named(arguments.one("--language")) : nullptr;
}

SolutionFile single_solution(const std::string& path, const Languages& languages, const Language* chosen) {
  SolutionFile solution{path, chosen != nullptr ? chosen : languages.for_file(path), {}, {}};
  std::error_code unknown;
  if (solution.language == nullptr) {
    solution.fault = {{path},
                      fs::exists(path, unknown) ? message("grade.which_language", join(languages.ids(), ", "))
                                                : message("file.missing")};
  }
  return solution;
}

class SolutionCollector {
 public:
  SolutionCollector(const Context& context, const Language* chosen)
      : languages_(context.languages()),
        chosen_(chosen),
        settings_(context.settings()),
        spool_(context.cache_folder()) {}

  void add_path(const std::string& path) {
    const std::size_t before = result_.size();
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) {
      add_folder(path);
    } else if (names_a_zip(path) && fs::exists(path, unknown)) {
      add_zip(path);
    } else {
      result_.push_back(single_solution(path, languages_, chosen_));
    }
    refuse_if_none_since(before, path);
  }

  std::vector<SolutionFile> take() { return std::move(result_); }

 private:
  [[nodiscard]] const Language* language_of(const Path& file) const {
    return chosen_ != nullptr && chosen_->has_extension_of(file) ? chosen_ : languages_.for_file(file);
  }

  void refuse(const std::string& name, Message why) {
    result_.push_back({name, nullptr, {}, Diagnostic{{name}, std::move(why)}});
  }

  void refuse_if_none_since(std::size_t before, const std::string& name) {
    if (std::ranges::all_of(std::span(result_).subspan(before), &SolutionFile::is_companion))
      refuse(name, message("grade.nothing_inside"));
  }

  void skip(const std::string& name) {
    const bool is_companion = is_companion_file(name);
    refuse(name, is_companion ? message("grade.companion") : message("grade.unknown_extension"));
    result_.back().is_companion = is_companion;
  }

  // Links are not followed: a student's link could point to any of the teacher's files, or form a cycle.
  void add_folder(const Path& folder) {
    std::error_code failure;
    std::vector<fs::directory_entry> children(fs::directory_iterator(folder, failure), {});
    if (failure) refuse(folder.string(), message("file.unreadable", failure.message()));
    std::ranges::sort(children, {}, [](const fs::directory_entry& child) {
      return decode_name(child.path().filename().string());
    });
    for (const fs::directory_entry& child : children) {
      const Path& path = child.path();
      const fs::file_status status = child.symlink_status(failure);
      const Language* language = language_of(path);
      if (is_hidden_or_system_file(path.filename())) continue;
      if (fs::is_directory(status)) {
        add_folder(path);
      } else if (language == nullptr && !names_a_zip(path)) {
        skip(path.string());
      } else if (!fs::is_regular_file(status)) {
        refuse(path.string(), message("zip.link"));
      } else if (language == nullptr) {
        add_zip(path);
      } else {
        result_.push_back({path.string(), language, {}, {}});
      }
    }
  }

  [[nodiscard]] bool is_source(const std::string& name) const {
    return !is_hidden_or_system_file(name) && language_of(name) != nullptr;
  }
  [[nodiscard]] bool is_inner_zip(const std::string& name) const {
    return !is_hidden_or_system_file(name) && language_of(name) == nullptr && names_a_zip(name);
  }

  // Sources and inner zips have different limits, so each kind is read in a pass of its own.
  std::vector<ZipEntry> entries_of(const Path& path) {
    std::vector<ZipEntry> entries = read_zip(
        path, settings_.archive, settings_.source_size,
        [&](const std::string& name) { return is_source(name); }, spool_);
    const auto is_zip = [&](const std::string& name) { return is_inner_zip(name); };
    if (std::ranges::none_of(entries, is_zip, &ZipEntry::name)) return entries;
    std::vector<ZipEntry> zips = read_zip(path, settings_.archive, settings_.input_size, is_zip, spool_);
    std::erase_if(entries, [&](const ZipEntry& entry) { return is_zip(entry.name); });
    std::ranges::copy_if(zips, std::back_inserter(entries), is_zip, &ZipEntry::name);
    return entries;
  }

  void add_zip(const Path& path) {
    const std::size_t before = result_.size();
    std::vector<ZipEntry> entries;
    try {
      entries = entries_of(path);
    } catch (const BadInput& error) {
      return refuse(path.string(), with_setting_name("archive_size", error.diagnostics().front().what));
    }
    std::ranges::stable_sort(entries, {}, &ZipEntry::name);
    ZipLimits room = settings_.archive;  // for all its inner zips together
    for (ZipEntry& entry : entries) {
      if (is_inner_zip(entry.name) && !entry.refusal) {
        add_inner_zip({path.string() + "/" + entry.name, entry.bytes.read()}, room);
      } else {
        add_entry(path.string(), entry);
      }
    }
    refuse_if_none_since(before, path.string());
  }

  // It is unpacked in memory, so the limit on one file applies to it.
  void add_inner_zip(const NamedFile& zip, ZipLimits& room) {
    if (room.unpacked.count <= 0 || room.entries <= 0)
      return refuse(zip.name, message("grade.no_room_for_zip"));
    const std::size_t before = result_.size();
    const ZipLimits limits{std::min(settings_.input_size, settings_.archive.unpacked),
                           settings_.archive.entries};
    std::vector<ZipEntry> entries;
    try {
      entries = read_zip(zip, limits, settings_.source_size, [&](const std::string& name) {
        room.entries -= 1;
        return is_source(name);
      });
    } catch (const BadInput& error) {
      return refuse(zip.name,
                    with_setting_name(limits.unpacked == settings_.input_size ? "input_size" : "archive_size",
                                      error.diagnostics().front().what));
    }
    std::ranges::stable_sort(entries, {}, &ZipEntry::name);
    for (ZipEntry& entry : entries) {
      room.unpacked.count -= static_cast<std::int64_t>(entry.bytes.size());
      entry.bytes = spool_.keep(entry.bytes.read());
      add_entry(zip.name, entry);
    }
    refuse_if_none_since(before, zip.name);
  }

  void add_entry(const std::string& archive, ZipEntry& entry) {
    const std::string name = archive + "/" + entry.name;
    if (entry.refusal) {
      refuse(name,
             with_setting_name(is_inner_zip(entry.name) ? "input_size" : "source_size", *entry.refusal));
    } else if (is_source(entry.name)) {
      result_.push_back({name, language_of(entry.name), std::move(entry.bytes), {}});
    } else if (is_inner_zip(entry.name)) {
      refuse(name, message("grade.zip_too_deep"));
    } else if (!is_hidden_or_system_file(entry.name)) {
      skip(name);
    }
  }

  const Languages& languages_;
  const Language* chosen_;
  const Settings& settings_;
  Spool spool_;
  std::vector<SolutionFile> result_;
};

}  // namespace

std::string SolutionFile::read(const Settings& settings) const {
  if (fault) throw BadInput({*fault});
  return bytes ? bytes->read()
               : under_limit("source_size", [&] { return read_file(name, settings.source_size); });
}

Source SolutionFile::open(const Settings& settings) const {
  const std::string text = read(settings);
  return prepare_source(*language, name, text);
}

Source open_solution(const Context& context, const Arguments& arguments) {
  const Language* chosen = chosen_language(arguments, context.languages());
  return single_solution(arguments.one("FILE"), context.languages(), chosen).open(context.settings());
}

std::vector<SolutionFile> collect_solutions(const Context& context, const Arguments& arguments) {
  SolutionCollector collector(context, chosen_language(arguments, context.languages()));
  for (const std::string& path : arguments.all("PATH")) collector.add_path(path);
  return collector.take();
}

}  // namespace judge
