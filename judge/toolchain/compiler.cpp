#include "toolchain/compiler.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/java.hpp"

namespace judge {
namespace {

// A cached program is files/, with its `log` and `entry` beside that. Change this when the layout changes.
constexpr std::string_view program_layout = "program 1";

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Command tool_command(const Language& language, const std::vector<std::string>& words,
                     const std::string& source, const CompileLimits& limits) {
  Command command{
      Profile::tool, {limits.time, limits.time, limits.memory, limits.binary}, {}, language.environment, {}};
  command.limits.scratch = limits.binary * 4;  // assembly, objects and the binary are there at once
  command.limits.log = limits.log;
  for (const std::string& word : words) command.arguments.push_back(replace_all(word, "{source}", source));
  return command;
}

std::string key_of(const Source& source, const std::vector<NamedFile>& beside, const CompileLimits& limits) {
  const Language& language = *source.language;
  const std::string recipe = join(language.compile, "\n") + "\n" + join(language.environment, "\n") + "\n" +
                             std::to_string(limits.binary.count) +
                             (language.keep_source ? " with source" : "");
  std::vector<std::string_view> parts{program_layout, language.toolchain_stamp, recipe, source.file.name,
                                      source.file.bytes};
  for (const NamedFile& file : beside) parts.insert(parts.end(), {file.name, file.bytes});
  return combined_hash(parts);
}

std::string log_for_user(std::string_view log, const Source& source) {
  const std::string name = Path(source.shown_name).filename().string();
  std::string text;
  for (const std::string_view line : split_lines(log)) {
    const auto in_line = [&](const std::string& noise) { return mentions(line, noise); };
    if (std::ranges::any_of(source.language->compile_noise, in_line)) continue;
    const bool named = line.starts_with(source.file.name + ":");
    text += named ? name + std::string(line.substr(source.file.name.size()))
                  : replace_all(line, "File \"" + source.file.name + '"', "File \"" + name + '"');
    text += '\n';
  }
  return text;
}

}  // namespace

std::string first_error_in(std::string_view log) {
  for (const std::string_view line : split_lines(log)) {
    if (mentions(line, "error") || mentions(line, "Error")) return abbreviated(line, 200);
  }
  return abbreviated(log.substr(0, log.find('\n')), 200);
}

Compilation Compiler::compile(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside) {
  const Language& language = *source.language;
  const std::string key = key_of(source, beside, limits_);
  if (const auto folder = cache_.find_folder(key)) {
    const std::string entry = read_file(folder->path / "entry", kibibytes(64));
    const std::string log = read_file(folder->path / "log", gibibytes(1));
    return {Program{&language, *folder, source.file.name, entry}, log_for_user(log, source), {}};
  }

  Run run = language.compile.empty() ? Run() : run_compiler(sandbox, source, beside);
  const std::string log(utf8_prefix(run.outcome.log + run.output, limits_.log.size()));
  Compilation result{std::nullopt, log_for_user(log, source), {}};
  if (!run.outcome.succeeded()) {
    result.reason = reason_for(run);
    return result;
  }
  std::optional<std::string> entry = "";
  if (language.dialect == Dialect::java)
    entry = main_class_of(run.products, Path(source.file.name).stem().string());
  if (!entry) {
    result.reason = message("compile.no_main");
    return result;
  }

  std::vector<NamedFile> files = std::move(run.products);
  if (language.keep_source || files.empty()) files.push_back(source.file);
  for (NamedFile& file : files) file.name.insert(0, "files/");
  files.insert(files.end(), {{"entry", *entry}, {"log", log}});
  result.program = Program{&language, cache_.put_folder(key, files), source.file.name, *entry};
  return result;
}

Run Compiler::run_compiler(Sandbox& sandbox, const Source& source, const std::vector<NamedFile>& beside) {
  Command command = tool_command(*source.language, source.language->compile, source.file.name, limits_);
  const std::optional<CachedFolder> header = precompiled_header(sandbox, source);
  if (header) command.attachments.push_back({"precompiled", header->path.filename().string()});
  std::vector<NamedFile> files = beside;
  std::erase_if(files, [&](const NamedFile& file) { return file.name == source.file.name; });
  files.push_back(source.file);

  Run run = sandbox.run(command, "", {}, files);
  spdlog::debug("compiled {} in {}{}", printable_line(source.shown_name), to_text(run.outcome.cpu),
                header ? " with a precompiled header" : "");
  if (run.outcome.ending == Ending::starved) throw JudgeFailure(message("sandbox.starved"));
  return run;
}

// The header is offered, never forced: GCC takes NAME.gch in place of NAME only for an #include that comes
// before any code, and only if no macro defined before it would change its meaning.
std::optional<CachedFolder> Compiler::precompiled_header(Sandbox& sandbox, const Source& source) {
  const Language& language = *source.language;
  if (!language.precompile || !mentions(source.file.bytes, language.precompile->header)) return std::nullopt;
  const auto& [header, words] = *language.precompile;
  const std::string key =
      combined_hash({"precompiled 1", language.toolchain_stamp, header, join(words, "\n")});

  const std::scoped_lock one_at_a_time(precompiling_);
  if (auto folder = cache_.find_folder(key)) return folder;
  const CompileLimits generous{std::chrono::minutes(2), gibibytes(2), mebibytes(512), kibibytes(16)};
  Run run = sandbox.run(tool_command(language, words, "header.h", generous), "", {},
                        {{"header.h", "#include <" + header + ">\n"}});
  if (!run.outcome.succeeded() || run.products.size() != 1) {
    spdlog::warn("cannot precompile {}: {}", header, printable_line(run.outcome.log));
    return std::nullopt;
  }
  run.products[0].name = header + ".gch";
  // Having found NAME.gch in a folder, GCC looks there for NAME itself if the source includes it again.
  run.products.push_back({header, "#pragma GCC system_header\n#include_next <" + header + ">\n"});
  return cache_.put_folder(key, run.products);
}

Message Compiler::reason_for(const Run& run) const {
  switch (run.outcome.ending) {
    case Ending::cpu_limit:
    case Ending::wall_limit: return message("compile.time_limit", to_text(limits_.time));
    case Ending::memory_limit: return message("compile.memory_limit", to_text(limits_.memory));
    case Ending::output_limit:
    case Ending::scratch_limit: return message("compile.size_limit", to_text(limits_.binary));
    default: break;
  }
  // A compiler's driver outlives the child that met the limit, and quotes the C library's words for it.
  const std::string& log = run.outcome.log;
  for (const char* words : {"File size limit exceeded", "File too large", "No space left on device"}) {
    if (mentions(log, words)) return message("compile.size_limit", to_text(limits_.binary));
  }
  if (mentions(log, "out of memory allocating") || mentions(log, "virtual memory exhausted")) {
    return message("compile.memory_limit", to_text(limits_.memory));
  }
  if (mentions(log, "relocation truncated to fit") || mentions(log, "relocation overflow") ||
      mentions(log, "failed to convert GOTPCREL relocation")) {
    return message("compile.huge_globals");
  }
  return {};
}

}  // namespace judge
