#include "testset/tool.hpp"

#include <algorithm>
#include <cstring>

#include "base/crypto/hash.hpp"
#include "base/files/file_names.hpp"
#include "base/size_limits.hpp"
#include "base/text/text.hpp"
#include "testset/problem_files.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

template <class Iterator>
void add_headers(const Path& folder, const std::string& prefix, std::vector<NamedFile>& files) {
  std::error_code absent;
  for (const fs::directory_entry& entry : Iterator(folder, absent)) {
    const std::string extension = lower_case(entry.path().extension().string());
    if ((extension != ".h" && extension != ".hpp") || is_hidden_or_system_file(entry.path().filename()) ||
        entry.is_symlink() || !entry.is_regular_file())
      continue;
    files.push_back({prefix + entry.path().lexically_relative(folder).string(),
                     decode_text(read_file(entry, mebibytes(4)))});
  }
}

Message ending_of(const Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::exited: return message("tool.exit_status", outcome.code);
    case Ending::signalled: return message("tool.signal", outcome.code, strsignal(outcome.code));
    case Ending::memory_limit: return message("tool.memory");
    case Ending::output_limit:
    case Ending::scratch_limit: return message("tool.output");
    case Ending::starved: return message("sandbox.starved");
    default: return message("tool.time");
  }
}

}  // namespace

Tool read_tool(const std::string& name, const Location& where, const Spec& spec, const JudgeConfig& config) {
  const NamedFile file = under_limit(
      "source_size", [&] { return read_problem_file(name, where, spec, config.settings.source_size); });
  const Language& cpp = config.languages.named("cpp20", where);  // which the grid library needs
  const Language* language = cpp.has_extension_of(file.name) ? &cpp : config.languages.for_file(file.name);
  if (language == nullptr) throw BadInput(where, message("tool.unknown_language", name));

  Tool tool{where, read_source(*language, file.name, file.bytes), {}, {}};
  add_headers<fs::directory_iterator>(Path(file.name).parent_path() / ".", "", tool.beside);
  if (language == &cpp) {
    add_headers<fs::recursive_directory_iterator>(config.library / "gridjudge", "include/gridjudge/",
                                                  tool.beside);
  }
  std::ranges::sort(tool.beside, {}, &NamedFile::name);
  std::vector<std::string_view> parts{language->id, tool.source.file.bytes};
  for (const NamedFile& header : tool.beside) parts.insert(parts.end(), {header.name, header.bytes});
  tool.fingerprint = combined_hash(parts);
  return tool;
}

ToolRunner::ToolRunner(Compiler& compiler, const Spec& spec, const Settings& settings) : compiler_(compiler) {
  const Duration time = std::max<Duration>(spec.limits.time * 10, std::chrono::seconds(30));
  const Bytes output = std::max(settings.input_size, settings.output_size);
  limits_ = {time, time, std::max(spec.limits.memory * 2, gibibytes(2)), output};
  limits_.scratch =
      settings.input_size + output * 3;  // a checker is given the input, the output and the answer
}

Command ToolRunner::command(Sandbox& sandbox, const Tool& tool, const std::vector<std::string>& arguments) {
  require_available(*tool.source.language, {tool.source.shown_name});
  const std::scoped_lock lock(mutex_);
  forget_lost();
  auto found = compiled_.find(tool.fingerprint);
  if (found == compiled_.end())
    found = compiled_.emplace(tool.fingerprint, compiler_.compile(sandbox, tool.source, tool.beside)).first;
  const Compilation& compilation = found->second;
  if (!compilation.program) {
    throw BadInput(tool.where, message("tool.compile_error", tool.source.shown_name, compilation.log,
                                       compilation.reason));
  }
  // A runtime that cannot start exits with 1, which from a checker would mean a wrong answer.
  if (!tool.source.language->is_native() && !probed_.contains(tool.source.language)) {
    compiler_.probe_runtime(sandbox, *tool.source.language, Profile::tool, limits_);
    probed_.insert(tool.source.language);
  }
  Command command = compilation.program->command(Profile::tool, limits_);
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

void ToolRunner::forget_lost() {
  lost_ += std::erase_if(
      compiled_, [](const auto& entry) { return entry.second.program && !entry.second.program->exists(); });
}

std::size_t ToolRunner::count_lost() {
  const std::scoped_lock lock(mutex_);
  forget_lost();
  return lost_;
}

std::string ToolRunner::output_of(Sandbox& sandbox, const Tool& tool,
                                  const std::vector<std::string>& arguments, std::string_view input) {
  Run run = sandbox.run(command(sandbox, tool, arguments), input);
  if (!run.outcome.succeeded()) throw_tool_failure(tool, run.outcome);
  return std::move(run.output);
}

Run ToolRunner::run_with_drawing(Sandbox& sandbox, const Tool& tool, std::string_view input) {
  Command drawing = command(sandbox, tool);
  ask_for_drawing(drawing);
  return sandbox.run(drawing, input);
}

std::string_view product_named(const Run& run, std::string_view name) {
  const auto found = std::ranges::find(run.products, name, &NamedFile::name);
  return found == run.products.end() ? std::string_view() : found->bytes;
}

bool is_tool_failure(const Error& error) {
  return error.diagnostics().front().what.code().starts_with("tool.");
}

void ask_for_drawing(Command& command) { command.environment.emplace_back("GRIDJUDGE_DRAWING=out/drawing"); }

std::string drawing_in(const Run& run) { return std::string(product_named(run, "drawing")); }

void throw_tool_failure(const Tool& tool, const Outcome& outcome) {
  const Message failure = message("tool.failed", tool.source.shown_name, ending_of(outcome));
  const std::vector<std::string_view> lines = split_lines(trimmed(outcome.log));
  throw JudgeFailure(
      tool.where, lines.empty() ? failure : message("text.about", failure, abbreviated(lines.back(), 300)));
}

}  // namespace judge
