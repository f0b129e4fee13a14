#include "cli/context.hpp"

#include "base/files/file_names.hpp"
#include "base/parallel.hpp"
#include "base/size_limits.hpp"
#include "sandbox/host_limits.hpp"
#include "service/site.hpp"

namespace judge {
namespace {

std::vector<Path> workspaces_of(const Arguments& arguments, const Installation& installation) {
  const Path own = arguments.maybe("--workspace").value_or(".");
  std::error_code unreadable;
  if (!std::filesystem::is_directory(own, unreadable) && arguments.has("--workspace"))
    throw BadInput({own.string()}, message("file.no_folder"));
  if (std::filesystem::equivalent(own, installation.bundled, unreadable)) return {installation.bundled};
  return {own == "." ? Path() : own, installation.bundled};
}

Settings settings_from(const std::vector<Yaml>& files) {
  Settings settings;
  for (const Yaml& file : files) settings = read_settings(file, settings);
  return settings;
}

// A daemon with no workers only takes submissions.
std::size_t jobs_of(const Arguments& arguments) {
  constexpr std::int64_t most = 256;
  arguments.refuse_together("--workers", {"--jobs"});
  const std::string option = arguments.has("--workers") ? "--workers" : "--jobs";
  const std::int64_t least = arguments.has("--workers") ? 0 : 1;
  if (!arguments.has(option)) return usable_cores();
  const auto jobs = parse_integer(arguments.one(option));
  if (!jobs || *jobs < least || *jobs > most) {
    throw BadInput(
        message("usage.bad_value", option, message("yaml.an_integer", least, most), arguments.one(option)));
  }
  return static_cast<std::size_t>(*jobs);
}

std::optional<Mechanism> mechanism_of(const Arguments& arguments) {
  arguments.refuse_together("--sandbox", {"--no-sandbox"});
  if (arguments.has("--no-sandbox")) return Mechanism::none;
  const std::string kind = arguments.maybe("--sandbox").value_or("auto");
  for (const Mechanism mechanism : {Mechanism::namespaces, Mechanism::landlock}) {
    if (kind == name_of(mechanism)) return mechanism;
  }
  if (kind != "auto")
    throw BadInput(message("usage.bad_value", "--sandbox", "auto, namespaces, landlock", kind));
  return std::nullopt;
}

}  // namespace

Context::Context(Console& console, const Arguments& arguments)
    : console_(console),
      json_(arguments.has("--json")),
      installation_(find_installation()),
      workspaces_(workspaces_of(arguments, installation_)),
      settings_(settings_from(config_files("judge.yaml", YamlLimits()))),
      languages_(config_files("languages.yaml", settings_.yaml)),
      cache_folder_(arguments.maybe("--cache")),
      wanted_jobs_(jobs_of(arguments)),
      jobs_(wanted_jobs_ > 1 ? std::min(wanted_jobs_, slots_that_fit(usable_memory())) : wanted_jobs_),
      jobs_are_chosen_(arguments.has("--jobs") || arguments.has("--workers")),
      mechanism_(mechanism_of(arguments)) {}

// The bundled file comes first, so that the workspace's file overrides it.
std::vector<Yaml> Context::config_files(const std::string& name, const YamlLimits& limits) const {
  std::vector<Yaml> files{load_yaml(workspaces_.back() / "config" / name)};
  const Path own = workspaces_.front() / "config" / name;
  refuse_misnamed(own);
  std::error_code unreadable;
  if (workspaces_.size() > 1 && std::filesystem::exists(own, unreadable))
    files.push_back(load_yaml(own, limits));
  return files;
}

ExitStatus Context::succeed(const json::object& record, std::string_view text) {
  console_.print(json_ ? json_line(record) : text);
  return ExitStatus::ok;
}

ExitStatus Context::succeed(const json::object& record, const Message& sentence) {
  return succeed(record, console_.say(sentence) + "\n");
}

SandboxConfig Context::sandbox_config(const Cache& cache, Mechanism mechanism) const {
  return {installation_.launcher, mechanism, languages_.visible(), cache.folders()};
}

Cache& Context::cache() { return cache_ ? *cache_ : cache_.emplace(cache_folder(), settings_.cache_size); }

std::unique_ptr<Database> Context::open_database(const Arguments& arguments) {
  const std::optional<std::string> folder = arguments.maybe("--data");
  arguments.refuse_together("--data", {"--database"});
  if (folder && is_postgresql_url(*folder)) throw BadInput(message("usage.database_url"));
  if (arguments.has("--database")) return open_postgresql(arguments.one("--database"));
  return open_sqlite(folder ? Path(*folder) : default_data_folder());
}

std::unique_ptr<Site> Context::open_site(const Arguments& arguments) {
  Mistakes known = mistakes();
  Curriculum own_curriculum = curriculum();
  auto database = open_database(arguments);
  return std::make_unique<Site>(std::move(database), cache(), config(), std::move(known),
                                std::move(own_curriculum));
}

const JudgeContext& Context::judge() {
  if (!judge_) {
    pool_.emplace(sandbox_config(cache()), mechanism_, jobs_);
    compiler_.emplace(cache(), settings_.compile);
    judge_.emplace(JudgeContext{config(), cache(), *pool_, *compiler_});
    if (mechanism_ == Mechanism::none) console_.notice({{}, message("sandbox.off")});
    if (jobs_are_chosen_ && jobs_ < wanted_jobs_)
      console_.notice({{}, message("sandbox.fewer_slots", jobs_, wanted_jobs_, to_text(usable_memory()))});
  }
  return *judge_;
}

NamedFile Context::read_input_file(const std::string& path) const {
  return {path, under_limit("input_size", [&] {
            return read_file(path == "-" ? "/dev/stdin" : path, settings_.input_size);
          })};
}

Input Context::legal_input(const Problem& problem, const NamedFile& file) {
  Input input = read_input(problem.spec, file.bytes, file.name);
  if (problem.promises.empty()) return input;
  if (const auto broken = tests_of(problem).broken_promise(*judge().pool.take(), input.text))
    throw BadInput({file.name, 1, 0}, *broken);
  return input;
}

}  // namespace judge
