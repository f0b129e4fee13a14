#include "toolchain/languages/language_reader.hpp"

#include <algorithm>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

constexpr std::string_view home_mark = "{home}";
constexpr std::string_view path_mark = "{path:";

// A list within the list is spliced in, so that commands can share words through a YAML anchor.
std::vector<std::string> texts_at(const Yaml& map, std::string_view key) {
  std::vector<std::string> texts;
  const Yaml* value = map.find(key);
  if (value == nullptr) return texts;
  for (const Yaml& item : value->one_or_many()) {
    for (std::string& text : item.texts()) texts.push_back(std::move(text));
  }
  return texts;
}

// A file is named relative to the file that lists it.
NamedFile file_named_by(const Yaml& name) {
  const Path path = Path(name.where().file).parent_path() / name.text();
  return {path.filename().string(), read_file(path, mebibytes(1))};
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

// Puts the host's real paths into a language's commands, and notes in the language what it found and missed.
class CommandReader {
 public:
  CommandReader(const Yaml& entry, Language& language, HostPrograms& host)
      : entry_(entry), language_(language), host_(host) {
    const Yaml* home = entry.find("home");
    if (home == nullptr) return;
    home->allow_keys("of holds");
    const std::string& name = home->at("of").text();
    home_ = "";
    if (const auto found = noted(name, host.find_with(name, home->at("holds").text())))
      home_ = home_of(*found).string();
  }

  std::vector<std::string> command_at(const Yaml& map, std::string_view key) {
    std::vector<std::string> command;
    for (const std::string& word : texts_at(map, key)) {
      for (const std::string& each : word == "{flags}" ? texts_at(entry_, "flags") : std::vector{word})
        command.push_back(with_paths(each, map.at(key)));
    }
    if (command.empty()) map.at(key).fail(message("language.empty_command"));
    const bool home_is_missing = home_ && home_->empty();
    if (!command[0].starts_with("program/") && !home_is_missing) command[0] = path_of(command[0]);
    return command;
  }

  std::optional<Preparation> preparation_for(std::string_view key, const std::vector<std::string>& command) {
    const Yaml* all = entry_.find("prepare");
    if (all != nullptr) all->allow_keys("compile run");
    const Yaml* entry = all == nullptr ? nullptr : all->find(key);
    if (entry == nullptr) return std::nullopt;
    entry->allow_keys("command sample flags");
    const Yaml* sample = entry->find("sample");
    std::vector<std::string> flags = texts_at(*entry, "flags");
    // A workspace may have replaced the command with one that has no use for it.
    if (!flags.empty() && std::ranges::count(command, "{prepared}") == 0) return std::nullopt;
    return Preparation{command_at(*entry, "command"), sample == nullptr ? language_.probe : sample->text(),
                       std::move(flags)};
  }

  void show_visible() {
    std::vector<std::string> patterns = path_patterns_at(entry_, "visible", home_.has_value());
    if (!language_.available()) return;
    for (std::string& pattern : patterns)
      pattern = replace_all(pattern, home_mark, literal_pattern(home_.value_or("")));
    host_.show(patterns);
  }

 private:
  std::optional<std::string> noted(const std::string& name, const std::optional<HostProgram>& found) {
    if (!found) {
      if (std::ranges::count(language_.missing, name) == 0) language_.missing.push_back(name);
      return std::nullopt;
    }
    if (language_.main_program.empty()) language_.main_program = found->path;
    if (closed_to_guests(found->path)) language_.closed_folder = home_of(found->path);
    language_.toolchain_stamp += found->stamp;
    return found->path;
  }

  std::string path_of(const std::string& name) { return noted(name, host_.find(name)).value_or(name); }

  std::string with_paths(std::string word, const Yaml& place) {
    const std::size_t start = word.find(path_mark);
    if (const std::size_t end = word.find('}', start); end != std::string::npos) {
      const std::size_t name = start + path_mark.size();
      word.replace(start, end + 1 - start, path_of(word.substr(name, end - name)));
    }
    if (!home_ && word.find(home_mark) != std::string::npos) place.fail(message("language.no_home"));
    return replace_all(word, home_mark, home_.value_or(""));
  }

  const Yaml& entry_;
  Language& language_;
  HostPrograms& host_;
  std::optional<std::string> home_;  // empty if the language has one and this host lacks it
};

void read_commands(const Yaml& entry, Language& language, HostPrograms& host) {
  CommandReader reader(entry, language, host);
  if (entry.find("compile") != nullptr) language.compile = reader.command_at(entry, "compile");
  if (const Yaml* extras = entry.find("if_installed")) {
    for (const auto& [program, words] : extras->entries()) {
      if (!host.find(program.text())) continue;
      for (const std::string& word : words.texts()) language.compile.push_back(word);
    }
  }
  if (const Yaml* precompile = entry.find("precompile")) {
    precompile->allow_keys("header command");
    language.precompile = {precompile->at("header").texts(), reader.command_at(*precompile, "command")};
  }
  language.run = reader.command_at(entry, "run");
  language.for_compile = reader.preparation_for("compile", language.compile);
  language.for_run = reader.preparation_for("run", language.run);
  reader.show_visible();
}

// Null if the key is missing or says `none`.
const Yaml* optional_entry(const Yaml& language_entry, std::string_view key) {
  const Yaml* entry = language_entry.find(key);
  return entry == nullptr || (entry->is_scalar() && entry->text() == "none") ? nullptr : entry;
}

std::shared_ptr<const StarterSnippets> read_starter(const Yaml& language_entry) {
  const Yaml* name = optional_entry(language_entry, "starter");
  if (name == nullptr) return nullptr;
  return std::make_shared<const StarterSnippets>(
      load_yaml(Path(name->where().file).parent_path() / name->text()));
}

// A program that only this code needs does not make the language unavailable, so it is noted in a language of
// its own.
SupportCode read_support_code(const Yaml& entry, const Yaml& language_entry, HostPrograms& host) {
  SupportCode code;
  Language tools;
  if (entry.find("build") != nullptr)
    code.build = CommandReader(language_entry, tools, host).command_at(entry, "build");
  code.missing = tools.missing;
  code.stamp = combined_hash({entry.canonical(), join(code.build, "\n"), tools.toolchain_stamp});
  for (const Yaml& name : entry.at("files").one_or_many()) {
    const NamedFile& file = code.files.emplace_back(file_named_by(name));
    code.stamp = combined_hash({code.stamp, file.bytes});
  }
  return code;
}

std::optional<Driver> read_driver(const Yaml& language_entry, HostPrograms& host) {
  const Yaml* entry = optional_entry(language_entry, "driver");
  if (entry == nullptr) return std::nullopt;
  entry->allow_keys("syntax files build entry flags");
  const auto syntax = entry->at("syntax").choice<Syntax>({{"cpp", Syntax::cpp},
                                                          {"java", Syntax::java},
                                                          {"kotlin", Syntax::kotlin},
                                                          {"python", Syntax::python},
                                                          {"javascript", Syntax::javascript}});
  return Driver{read_support_code(*entry, language_entry, host), syntax, entry->at("entry").text(),
                texts_at(*entry, "flags")};
}

// Nothing if it cannot be built, or is for another runtime because a workspace has replaced `run`.
std::optional<WarmRunner> read_runner(const Yaml& language_entry, const Language& language,
                                      HostPrograms& host) {
  const Yaml* entry = optional_entry(language_entry, "warm");
  if (entry == nullptr) return std::nullopt;
  entry->allow_keys("files build run forks");
  Language tools;
  WarmRunner runner{read_support_code(*entry, language_entry, host),
                    CommandReader(language_entry, tools, host).command_at(*entry, "run")};
  if (const Yaml* forks = entry->find("forks")) runner.forks = forks->boolean();
  if (!runner.missing.empty() || runner.run[0] != language.run[0]) return std::nullopt;
  return runner;
}

// The same language, with the words `without` dropped from its compiler's command and `flags` added.
Language with_other_flags(const Yaml& entry, Language language) {
  const auto change_flags = [&](std::vector<std::string>& command) {
    for (const std::string& word : texts_at(entry, "without")) std::erase(command, word);
    std::ranges::copy(texts_at(entry, "flags"), std::back_inserter(command));
  };
  change_flags(language.compile);
  if (language.precompile) change_flags(language.precompile->command);
  language.checks.clear();
  language.profiled.reset();
  return language;
}

std::shared_ptr<const Language> read_warm_build(const Yaml& language_entry, const Language& language) {
  const Yaml* entry = optional_entry(language_entry, "warm_compile");
  if (entry == nullptr || language.compile.empty()) return nullptr;
  entry->allow_keys("without flags");
  Language changed = with_other_flags(*entry, language);
  changed.is_warm_build = true;
  return std::make_shared<const Language>(std::move(changed));
}

// False if a program that builds the helper is not installed.
bool add_helper(const Yaml& entry, const Yaml& language_entry, Language& variant, HostPrograms& host) {
  NamedFile helper = file_named_by(entry.at("helper"));
  Language tools;
  const Preparation build{.command = CommandReader(language_entry, tools, host).command_at(entry, "build"),
                          .sample = std::move(helper.bytes),
                          .sample_name = helper.name};
  const std::vector<std::string> linked = texts_at(entry, "link");
  if (linked.empty()) {
    variant.for_run = build;
  } else {
    variant.for_compile = build;
    variant.compile.insert(variant.compile.end(), linked.begin(), linked.end());
    variant.toolchain_stamp += combined_hash({build.sample});  // it is a part of every program
  }
  return tools.missing.empty();
}

// A check or a profile. Nothing if a program that it needs is not installed.
std::optional<Language> read_variant(const Yaml& entry, const Yaml& language_entry, const Language& language,
                                     HostPrograms& host) {
  entry.allow_keys("without flags under environment helper build link");
  std::vector<std::string> runner = texts_at(entry, "under");
  if (!runner.empty()) {
    const std::optional<HostProgram> found = host.find(runner[0]);
    if (!found) return std::nullopt;
    runner[0] = found->path;
  }
  Language variant = with_other_flags(entry, language);
  variant.run.insert(variant.run.begin(), runner.begin(), runner.end());
  std::ranges::copy(texts_at(entry, "environment"), std::back_inserter(variant.run_environment));
  variant.runner.reset();
  variant.is_emulated = !runner.empty();
  if (entry.find("helper") != nullptr && !add_helper(entry, language_entry, variant, host))
    return std::nullopt;
  return variant;
}

}  // namespace

std::vector<std::string> path_patterns_at(const Yaml& map, std::string_view key, bool in_language) {
  const Yaml* paths = map.find(key);
  if (paths == nullptr) return {};
  for (const Yaml& path : paths->one_or_many()) {
    const std::string_view text = path.text();
    const std::string_view start = text.substr(0, text.find('/'));
    const bool is_named =
        start == "~" || (start.size() > 1 && start[0] == '$') || (in_language && start == home_mark);
    const bool is_plain =
        start == text ? is_named : (is_named || start.empty()) && stays_inside(text.substr(start.size() + 1));
    if (!is_plain) path.fail(message("language.not_absolute", path.text()));
  }
  return paths->texts();
}

Language read_language(const std::string& id, const Yaml& entry, HostPrograms& host) {
  entry.allow_keys(
      "like name extensions install home visible dialect source keep_source flags compile if_installed "
      "compile_noise precompile prepare run environment run_environment time memory runtime_memory crash "
      "faster probe starter driver checks profile grammar warm warm_compile");
  Language language;
  language.id = id;
  language.name = entry.at("name").text();
  for (const std::string& extension : entry.at("extensions").texts()) {
    language.extensions.push_back(lower_case(extension.substr(extension.starts_with('.') ? 1 : 0)));
  }
  language.install = join(texts_at(entry, "install"), " ");
  if (const Yaml* dialect = entry.find("dialect")) {
    language.dialect = dialect->choice<Dialect>(
        {{"java", Dialect::java}, {"kotlin", Dialect::kotlin}, {"python", Dialect::python}});
  }
  if (const Yaml* grammar = entry.find("grammar")) {
    language.grammar = grammar->choice<Grammar>({{"c", Grammar::c},
                                                 {"cpp", Grammar::cpp},
                                                 {"java", Grammar::java},
                                                 {"python", Grammar::python},
                                                 {"javascript", Grammar::javascript}});
  }
  language.source = entry.at("source").text();
  if (!stays_inside(language.source)) entry.at("source").fail(message("file.not_inside", language.source));
  if (const Yaml* keep = entry.find("keep_source")) language.keep_source = keep->boolean();
  if (const Yaml* faster = optional_entry(entry, "faster")) language.faster = faster->text();
  if (const Yaml* probe = entry.find("probe")) language.probe = probe->text();

  read_commands(entry, language, host);
  language.starter = read_starter(entry);
  language.driver = read_driver(entry, host);
  language.compile_noise = texts_at(entry, "compile_noise");
  language.environment = texts_at(entry, "environment");
  language.run_environment = texts_at(entry, "run_environment");

  const auto size = [](const Yaml& value) { return value.bytes({}, gibibytes(64)); };
  language.time = read_allowance<Duration>(
      entry.find("time"), [](const Yaml& value) { return value.duration({}, std::chrono::hours(1)); });
  language.memory = read_allowance<Bytes>(entry.find("memory"), size);
  if (const Yaml* overhead = entry.find("runtime_memory")) language.runtime_memory = size(*overhead);
  if (const Yaml* crash = entry.find("crash")) language.crash = read_crash_rules(*crash);
  if (const Yaml* checks = entry.find("checks")) {
    for (const Yaml& check : checks->items()) {
      if (auto checked = read_variant(check, entry, language, host))
        language.checks.push_back(std::move(*checked));
    }
  }
  if (const Yaml* profile = optional_entry(entry, "profile")) {
    if (auto profiled = read_variant(*profile, entry, language, host))
      language.profiled = std::make_shared<const Language>(std::move(*profiled));
  }
  language.runner = read_runner(entry, language, host);
  language.warm_build = read_warm_build(entry, language);
  return language;
}

}  // namespace judge
