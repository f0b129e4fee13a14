#include "toolchain/language.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "toolchain/host_programs.hpp"

namespace judge {
namespace {

std::vector<std::string> texts_at(const Yaml& map, std::string_view key) {
  const Yaml* value = map.find(key);
  return value == nullptr ? std::vector<std::string>() : value->texts();
}

std::vector<std::string> absolute_paths_at(const Yaml& map, std::string_view key) {
  if (const Yaml* paths = map.find(key)) {
    for (const Yaml& path : paths->one_or_many()) {
      if (!path.text().starts_with('/') || !stays_inside(path.text().substr(1))) {
        path.fail(message("language.not_absolute", path.text()));
      }
    }
  }
  return texts_at(map, key);
}

Yaml overlaid(Yaml base, const Yaml& changes) {
  for (const auto& [key, value] : changes.entries()) base = base.with(key, value);
  return base;
}

template <class Amount, class Read>
Allowance<Amount> read_allowance(const Yaml* entry, const Read& read_amount) {
  Allowance<Amount> allowance;
  if (entry == nullptr) return allowance;
  entry->allow_keys("times plus");
  if (const Yaml* times = entry->find("times")) allowance.times = times->decimal(100);
  if (const Yaml* plus = entry->find("plus")) allowance.plus = read_amount(*plus);
  return allowance;
}

std::vector<std::string> read_command(const Yaml& words, const Yaml& entry, Language& language,
                                      HostPrograms& host) {
  std::vector<std::string> command;
  for (const Yaml& word : words.items()) {
    const auto expansion = word.text() == "{flags}" ? texts_at(entry, "flags") : std::vector{word.text()};
    command.insert(command.end(), expansion.begin(), expansion.end());
  }
  if (command.empty()) words.fail(message("language.empty_command"));
  if (command[0].starts_with("program/")) return command;
  if (const auto found = host.find(command[0])) {
    command[0] = found->path;
    language.toolchain_stamp += found->stamp;
  } else if (std::ranges::count(language.missing, command[0]) == 0) {
    language.missing.push_back(command[0]);
  }
  return command;
}

Language read_language(const std::string& id, const Yaml& entry, HostPrograms& host) {
  entry.allow_keys(
      "like name extensions install visible dialect source keep_source flags compile if_installed "
      "compile_noise precompile run environment time memory runtime_memory crash probe");
  Language language;
  language.id = id;
  language.name = entry.at("name").text();
  for (const std::string& extension : entry.at("extensions").texts()) {
    language.extensions.push_back(lower_case(extension.substr(extension.starts_with('.') ? 1 : 0)));
  }
  language.install = join(texts_at(entry, "install"), " ");
  if (const Yaml* dialect = entry.find("dialect")) {
    language.dialect = dialect->choice<Dialect>({{"java", Dialect::java}, {"python", Dialect::python}});
  }
  language.source = entry.at("source").text();
  if (!stays_inside(language.source)) entry.at("source").fail(message("file.not_inside", language.source));
  if (const Yaml* keep = entry.find("keep_source")) language.keep_source = keep->boolean();

  if (const Yaml* compile = entry.find("compile"))
    language.compile = read_command(*compile, entry, language, host);
  if (const Yaml* extras = entry.find("if_installed")) {
    for (const auto& [program, words] : extras->entries()) {
      if (!host.find(program.text())) continue;
      for (const std::string& word : words.texts()) language.compile.push_back(word);
    }
  }
  language.compile_noise = texts_at(entry, "compile_noise");
  if (const Yaml* precompile = entry.find("precompile")) {
    precompile->allow_keys("header command");
    language.precompile = {precompile->at("header").text(),
                           read_command(precompile->at("command"), entry, language, host)};
  }
  language.run = read_command(entry.at("run"), entry, language, host);
  language.environment = texts_at(entry, "environment");
  if (const Yaml* probe = entry.find("probe")) language.probe = probe->text();

  const auto size = [](const Yaml& value) { return value.bytes({}, gibibytes(64)); };
  language.time = read_allowance<Duration>(
      entry.find("time"), [](const Yaml& value) { return value.duration({}, std::chrono::hours(1)); });
  language.memory = read_allowance<Bytes>(entry.find("memory"), size);
  if (const Yaml* overhead = entry.find("runtime_memory")) language.runtime_memory = size(*overhead);
  if (const Yaml* crash = entry.find("crash")) language.crash = read_crash_rules(*crash);
  if (language.available()) host.show(absolute_paths_at(entry, "visible"));
  return language;
}

}  // namespace

bool Language::has_extension_of(const Path& file) const {
  const std::string extension = lower_case(file.extension().string());
  return !extension.empty() && std::ranges::count(extensions, extension.substr(1)) > 0;
}

Languages::Languages(const std::vector<Yaml>& files) {
  HostPrograms host;
  std::vector<Yaml::Entry> entries;
  const auto entry_named = [&](const std::string& id) {
    return std::ranges::find(entries, id, [](const Yaml::Entry& entry) { return entry.key.text(); });
  };
  for (const Yaml& file : files) {
    file.require_format(1);
    file.allow_keys("format search_path visible languages");
    host.search_first(absolute_paths_at(file, "search_path"));
    host.show(absolute_paths_at(file, "visible"));
    if (file.find("languages") == nullptr) continue;
    for (const Yaml::Entry& entry : file.at("languages").entries()) {
      if (const auto known = entry_named(entry.key.text()); known != entries.end()) {
        known->value = overlaid(known->value, entry.value);
      } else {
        entries.push_back(entry);
      }
    }
  }

  Diagnostics faults;
  std::vector<std::string> earlier;
  for (Yaml::Entry& entry : entries) {
    faults.attempt([&] {
      if (const Yaml* like = entry.value.find("like")) {
        entry.value = overlaid(entries[like->one_of(earlier)].value, entry.value);
      }
      languages_.push_back(read_language(entry.key.text(), entry.value, host));
    });
    earlier.push_back(entry.key.text());
  }
  faults.throw_if_any();
  visible_ = host.visible();
}

std::vector<std::string> Languages::ids() const {
  std::vector<std::string> ids(languages_.size());
  std::ranges::transform(languages_, ids.begin(), &Language::id);
  return ids;
}

const Language& Languages::named(std::string_view id, const Location& where) const {
  const auto found =
      std::ranges::find(languages_, lower_case(id), [](const Language& l) { return lower_case(l.id); });
  if (found != languages_.end()) return *found;
  throw BadInput(where, with_suggestion(message("language.unknown", id), id, ids()));
}

const Language* Languages::for_file(const Path& file) const {
  const auto found =
      std::ranges::find_if(languages_, [&](const Language& l) { return l.has_extension_of(file); });
  return found == languages_.end() ? nullptr : &*found;
}

void require_available(const Language& language, const Location& where) {
  if (language.available()) return;
  const Message lack = message("language.unavailable", language.name, join(language.missing, ", "));
  throw BadInput(where, language.install.empty() ? lack : message("text.install", lack, language.install));
}

}  // namespace judge
