#include "toolchain/compiler.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "toolchain/compile_failure.hpp"
#include "toolchain/function/encoding.hpp"
#include "toolchain/function/form.hpp"
#include "toolchain/languages/commands.hpp"
#include "toolchain/languages/java.hpp"
#include "toolchain/lean_header.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

// A cached program is files/, with its `log` and `entries` (its main classes, one to a line) beside that.
// Change this when the layout changes.
constexpr std::string_view program_layout = "program 2";

// Empty if the source includes nothing.
std::string first_header_in(std::string_view code) {
  for (std::string_view line : split_lines(code)) {
    line = trimmed(line);
    if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) continue;
    line.remove_prefix(std::min(line.find_first_of("<\""), line.size() - 1) + 1);
    return std::string(line.substr(0, line.find_first_of(">\"")));
  }
  return "";
}

// The header whose precompiled form the source can use, or an empty name. It is never forced on a source. GCC
// takes NAME.gch in place of NAME only for the first #include, if that comes before any code, and only if no
// macro defined before it would change its meaning.
std::string usable_header(const Language& language, const NamedFile& source,
                          const std::vector<NamedFile>& beside) {
  const std::string name = language.precompile ? first_header_in(source.bytes) : "";
  if (name.empty() || std::ranges::count(language.precompile->headers, name) == 0) return "";
  const auto needs_more = [&](const NamedFile& file) { return uses_omitted_names(name, file.bytes); };
  return needs_more(source) || std::ranges::any_of(beside, needs_more) ? "" : name;
}

// The errors of a warm build are read by a program, which needs all of them.
Bytes log_limit(const Language& language, const CompileLimits& limits) {
  return language.is_warm_build ? std::max(limits.log, mebibytes(1)) : limits.log;
}

std::string key_of(const Source& source, const std::vector<NamedFile>& beside, const CompileLimits& limits) {
  const Language& language = *source.language;
  const std::string recipe = join(language.compile, "\n") + "\n" + join(language.environment, "\n") + "\n" +
                             std::to_string(limits.binary.count) +
                             (language.keep_source ? " with source" : "");
  std::vector<std::string_view> parts{program_layout, language.toolchain_stamp, recipe, source.file.name,
                                      source.file.bytes};
  for (const NamedFile& file : beside) parts.insert(parts.end(), {file.name, file.bytes});
  if (language.links_runner()) parts.push_back(language.runner->stamp);
  if (!source.function) return combined_hash(parts);
  const std::string signature = join(signature_words(*source.function), " ");
  const std::vector<CompilerInput> inputs = function_inputs(source);
  parts.insert(parts.end(), {language.driver->stamp, signature});
  for (const CompilerInput& input : inputs) parts.push_back(input.file.bytes);
  return combined_hash(parts);
}

// Compilers name a file at the start of a line, except after rustc's arrow and in Python's traceback.
std::string with_users_name(std::string_view line, const Source& source) {
  const std::string& ours = source.file.name;
  const std::string theirs = Path(source.shown_name).filename().string();
  if (line.starts_with(ours + ":")) return theirs + std::string(line.substr(ours.size()));
  // C#'s compiler writes FILE(LINE,COLUMN), which is changed to the form that the others use.
  if (const std::size_t end = line.find("): ");
      line.starts_with(ours + "(") && end != std::string_view::npos) {
    const std::size_t start = ours.size() + 1;
    return theirs + ":" + replace_all(line.substr(start, end - start), ",", ":") +
           std::string(line.substr(end + 1));
  }
  return replace_all(replace_all(line, "--> " + ours + ":", "--> " + theirs + ":"), "File \"" + ours + '"',
                     "File \"" + theirs + '"');
}

std::string log_for_user(std::string_view log, const Source& source) {
  std::string text;
  for (const std::string_view line : split_lines(log)) {
    const auto in_line = [&](const std::string& noise) { return mentions(line, noise); };
    if (std::ranges::any_of(source.language->compile_noise, in_line)) continue;
    text += with_users_name(line, source) + '\n';
  }
  return text;
}

// Nothing if it has just been deleted.
std::optional<std::string> text_in(const CachedFolder& folder, const char* name) {
  try {
    return read_file(folder.path / name, gibibytes(1));
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

bool is_damaged(const std::optional<CachedFolder>& folder) { return folder && !folder->verify(); }

std::string class_named_for_file(const Source& source) {
  return Path(source.file.name).stem().string() + (source.language->dialect == Dialect::kotlin ? "Kt" : "");
}

void require_driver(const Source& source) {
  const Language& language = *source.language;
  if (!language.driver) throw BadInput({source.shown_name}, message("language.no_driver", language.name));
  if (!language.driver->missing.empty())
    throw BadInput({source.shown_name}, message("language.driver_unavailable", language.name,
                                                join(language.driver->missing, ", ")));
}

}  // namespace

std::string crash_log_for_user(std::string_view log, const Source& source) {
  const std::string& ours = source.file.name;
  const std::string theirs = Path(source.shown_name).filename().string();
  // Scripts are named by their path, a JVM's frames by "(Main.kt:3)", and C++'s assert by "main: main.cpp:3".
  std::string text = replace_all(log, "program/" + ours, theirs);
  text = replace_all(text, "(" + ours + ":", "(" + theirs + ":");
  return replace_all(text, ": " + ours + ":", ": " + theirs + ":");
}

std::string first_error_in(std::string_view log) {
  for (const std::string_view line : split_lines(log)) {
    if (mentions(line, "error") || mentions(line, "Error")) return abbreviated(line, 200);
  }
  return abbreviated(log.substr(0, log.find('\n')), 200);
}

Compilation Compiler::compile(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside) {
  require_reachable(sandbox, *source.language);
  if (source.function) require_driver(source);
  Compilation result = find_or_build(sandbox, source, beside);
  if (source.function && result.program) {
    result.reason = check_function(sandbox, source, *result.program);
    if (!result.reason.empty()) result.program.reset();
  } else if (!source.function && !result.program) {
    if (const Message note = note_on_missing_main(source); !note.empty())
      result.reason = result.reason.empty() ? note : message("text.then", result.reason, note);
  }
  return result;
}

Compilation Compiler::find_or_build(Sandbox& sandbox, const Source& source,
                                    const std::vector<NamedFile>& beside) {
  const std::string key = key_of(source, beside, limits_);
  if (const auto folder = cache_.find_folder(key)) {
    const auto entries = text_in(*folder, "entries");
    const auto log = text_in(*folder, "log");
    if (entries && log) {
      const std::vector<std::string_view> lines = split_lines(*entries);
      return {
          program_in(sandbox, source, *folder, {lines.begin(), lines.end()}), log_for_user(*log, source), {}};
    }
  }

  Build build =
      source.function ? build_function(sandbox, source, beside) : build_program(sandbox, source, beside);
  Compilation result{std::nullopt, log_for_user(build.log, source), build.reason};
  if (!build.succeeded) return result;
  std::vector<NamedFile>& files = build.files;
  for (NamedFile& file : files) file.name.insert(0, "files/");
  files.insert(files.end(), {{"entries", join(build.entries, "\n")}, {"log", build.log}});
  result.program = program_in(sandbox, source, cache_.put_folder(key, files), build.entries);
  return result;
}

Compiler::Build Compiler::build_from(Sandbox& sandbox, const Source& source, const CompilerInput& input,
                                     const std::vector<NamedFile>& beside) {
  const Language& language = *source.language;
  Run run = language.compile.empty() ? Run() : run_compiler(sandbox, source, input, beside);
  Build build{run.outcome.succeeded(), std::move(run.products)};
  build.log = utf8_prefix(run.outcome.log + run.output, log_limit(language, limits_).size());
  if (!build.succeeded) {
    // A compiler that does not even name the source may have stopped working since it was last tried.
    const bool names_source =
        mentions(build.log, source.file.name) || (source.function && blames_driver(source, build.log));
    if (run.outcome.ended_by_itself())
      probe_compiler(sandbox, language, names_source ? Recall::earlier_success : Recall::nothing);
    build.reason = exceeded_limit_in(run.outcome, limits_);
  } else if (language.keep_source || build.files.empty()) {
    build.files.push_back(source.file);
  }
  return build;
}

Compiler::Build Compiler::build_program(Sandbox& sandbox, const Source& source,
                                        const std::vector<NamedFile>& beside) {
  const Language& language = *source.language;
  Build build = build_from(sandbox, source, {source.file}, beside);
  if (!build.succeeded || !language.runs_on_jvm()) return build;
  build.entries = main_classes_of(build.files, class_named_for_file(source));
  build.succeeded = !build.entries.empty();
  if (!build.succeeded)
    build.reason =
        language.dialect == Dialect::java ? message("compile.no_main") : message("compile.no_main_function");
  return build;
}

// The main class is chosen outside the cache, because the author's name for the file is not part of the key.
Program Compiler::program_in(Sandbox& sandbox, const Source& source, const CachedFolder& folder,
                             const std::vector<std::string>& entries) {
  const Language& language = *source.language;
  const std::string entry =
      entries.empty() ? "" : main_class_among(entries, class_named_for_file(source), source.shown_name);
  return {&language,
          folder,
          source.file.name,
          entry,
          preparer_.folder(sandbox, language, language.for_run),
          entries.size() > 1,
          source.function};
}

void Compiler::warm(Sandbox& sandbox, const Language& language, const std::stop_token& cancel) {
  require_reachable(sandbox, language);
  const auto make_headers = [&](const Language& build) {
    if (!build.precompile) return;
    for (const std::string& name : build.precompile->headers) preparer_.header(sandbox, build, name, cancel);
  };
  make_headers(language);
  preparer_.folder(sandbox, language, language.for_compile, cancel);
  preparer_.folder(sandbox, language, language.for_run, cancel);
  if (language.driver && language.driver->missing.empty())
    preparer_.files_of(sandbox, language, *language.driver, cancel);
  preparer_.runner(sandbox, language, cancel);
  if (language.warm_build) make_headers(*language.warm_build);
}

std::optional<CachedFolder> Compiler::runner_for(Sandbox& sandbox, const Language& language) {
  return language.can_run_warm() ? preparer_.runner(sandbox, language) : std::nullopt;
}

// Whether root's guests can get into root's home depends on the sandbox, so it is tried.
void Compiler::require_reachable(Sandbox& sandbox, const Language& language) const {
  if (language.closed_folder.empty()) return;
  const std::string folder = language.closed_folder.string();
  const Command look = tool_command(language, {"/bin/sh", "-c", R"(test -d "$0")", folder}, "", limits_);
  if (!sandbox.run(look, "").outcome.succeeded())
    throw JudgeFailure(message("language.closed", language.name, folder));
}

Run Compiler::run_compiler(Sandbox& sandbox, const Source& source, const CompilerInput& input,
                           const std::vector<NamedFile>& beside) {
  const Language& language = *source.language;
  Command command = tool_command(language, language.compile, input.file.name, limits_);
  command.arguments.insert(command.arguments.end(), input.flags.begin(), input.flags.end());
  command.limits.log = log_limit(language, limits_);
  const std::optional<CachedFolder> prepared = preparer_.folder(sandbox, language, language.for_compile);
  use_prepared(command, language.for_compile, prepared);
  const std::string header_name = usable_header(language, input.file, beside);
  const std::optional<CachedFolder> header =
      header_name.empty() ? std::nullopt : preparer_.header(sandbox, language, header_name);
  if (header) command.attachments.push_back({"precompiled", header->path.filename().string()});
  std::vector<NamedFile> files = beside;
  std::erase_if(files, [&](const NamedFile& file) { return file.name == source.file.name; });
  files.push_back(input.file);
  if (input.file.name != source.file.name) files.push_back(source.file);
  if (language.links_runner()) {
    for (NamedFile& object : preparer_.files_of(sandbox, language, *language.runner)) {
      command.arguments.push_back(object.name);
      files.push_back(std::move(object));
    }
  }

  for (bool last = false;; last = true) {
    Run run = sandbox.run(command, "", {}, files);
    spdlog::debug("compiled {} in {}{}", printable_line(source.shown_name), to_text(run.outcome.cpu),
                  header ? " with a precompiled header" : "");
    const std::optional<Message> fault =
        host_fault_in(run.outcome, source.file.name, limits_, sandbox.mechanism());
    if (!run.outcome.succeeded() && (is_damaged(header) || is_damaged(prepared)))
      throw JudgeFailure(message("cache.damaged"));
    if (fault && last) throw JudgeFailure(*fault);
    if (!fault && (last || run.outcome.ending != Ending::wall_limit)) return run;
  }
}

}  // namespace judge
