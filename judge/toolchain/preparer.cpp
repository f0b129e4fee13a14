#include "toolchain/preparer.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/error.hpp"
#include "base/text/text.hpp"
#include "sandbox/host_limits.hpp"
#include "sandbox/memory_file.hpp"
#include "toolchain/languages/commands.hpp"
#include "toolchain/lean_header.hpp"

namespace judge {
namespace {

Run run_once(Sandbox& sandbox, const Language& language, const std::vector<std::string>& words,
             const std::vector<NamedFile>& files, const std::stop_token& cancel) {
  const CompileLimits generous{std::chrono::minutes(5), gibibytes(4), mebibytes(512), kibibytes(16)};
  Run run = sandbox.run(tool_command(language, words, files.at(0).name, generous), "", cancel, files);
  spdlog::debug("prepared for {} in {}", language.id, to_text(run.outcome.cpu));
  return run;
}

std::string short_log_of(const Run& run) { return abbreviated(trimmed(run.outcome.log + run.output), 500); }

}  // namespace

std::unique_lock<std::mutex> Preparer::lock_for(const std::string& key) {
  std::unique_lock all(mutex_);
  std::mutex& own = making_[key];
  all.unlock();
  return std::unique_lock(own);
}

std::optional<CachedFolder> Preparer::find_or_make(const std::string& key,
                                                   const std::function<std::optional<CachedFolder>()>& make) {
  const auto one_at_a_time = lock_for(key);
  if (auto found = cache_.find_folder(key)) return found;
  return make();
}

std::optional<CachedFolder> Preparer::header(Sandbox& sandbox, const Language& language,
                                             const std::string& name, const std::stop_token& cancel) {
  const std::vector<std::string>& words = language.precompile.value().command;
  const std::string text = lean_header_text(name);
  const std::string key = combined_hash({"precompiled 1", language.toolchain_stamp, text, join(words, "\n")});
  return find_or_make(key, [&]() -> std::optional<CachedFolder> {
    Run run = run_once(sandbox, language, words, {{"header.h", text}}, cancel);
    if (cancel.stop_requested()) return std::nullopt;
    if (!run.outcome.succeeded() || run.products.size() != 1) {
      spdlog::warn("cannot precompile {}: {}", name, printable_line(run.outcome.log));
      return std::nullopt;
    }
    run.products[0].name = name + ".gch";
    // Having found NAME.gch in a folder, GCC looks there for NAME itself if the source includes it again.
    run.products.push_back({name, "#pragma GCC system_header\n#include_next <" + name + ">\n"});
    return cache_.put_folder(key, run.products);
  });
}

std::optional<CachedFolder> Preparer::folder(Sandbox& sandbox, const Language& language,
                                             const std::optional<Preparation>& preparation,
                                             const std::stop_token& cancel) {
  if (!preparation) return std::nullopt;
  const std::string key =
      combined_hash({"prepared 1", language.toolchain_stamp, join(preparation->command, "\n"),
                     join(language.environment, "\n"), preparation->sample});
  return find_or_make(key, [&]() -> std::optional<CachedFolder> {
    // A blob under this key says that the command fails here, so that no later solution waits for it.
    const std::string failure_key = combined_hash({key, hard_limits_stamp()});
    if (!preparation->is_needed() && cache_.has_blob(failure_key)) return std::nullopt;
    const std::string& name = preparation->sample_name.empty() ? language.source : preparation->sample_name;
    const Run run = run_once(sandbox, language, preparation->command, {{name, preparation->sample}}, cancel);
    if (cancel.stop_requested()) return std::nullopt;
    if (run.outcome.succeeded()) return cache_.put_folder(key, run.products);

    const std::string log = short_log_of(run);
    if (preparation->is_needed()) throw JudgeFailure(message("language.unprepared", language.name, log));
    spdlog::debug("going on without what {} prepares: {}", language.id, printable_line(log));
    if (run.outcome.ending != Ending::starved) cache_.put_blob(failure_key, log);
    return std::nullopt;
  });
}

std::vector<NamedFile> Preparer::files_of(Sandbox& sandbox, const Language& language, const SupportCode& code,
                                          const std::stop_token& cancel) {
  if (code.build.empty()) return code.files;
  const std::string key = combined_hash({"support code 1", code.stamp});
  const auto one_at_a_time = lock_for(key);
  if (const auto bundle = cache_.find_blob(key)) return unpack_bundle(*bundle);
  Run run = run_once(sandbox, language, code.build, code.files, cancel);
  if (cancel.stop_requested()) return {};
  if (!run.outcome.succeeded())
    throw JudgeFailure(message("language.unprepared", language.name, short_log_of(run)));
  cache_.put_blob(key, pack_bundle(run.products));
  return std::move(run.products);
}

std::optional<CachedFolder> Preparer::runner(Sandbox& sandbox, const Language& language,
                                             const std::stop_token& cancel) {
  if (!language.runner) return std::nullopt;
  const std::string key = combined_hash({"runner 1", language.runner->stamp});
  return find_or_make(key, [&]() -> std::optional<CachedFolder> {
    try {
      const std::vector<NamedFile> files = files_of(sandbox, language, *language.runner, cancel);
      if (!cancel.stop_requested()) return cache_.put_folder(key, files);
    } catch (const JudgeFailure& failure) {
      spdlog::warn("cannot build the warm runner: {}", printable_line(failure.what()));
    }
    return std::nullopt;
  });
}

}  // namespace judge
