// The part of Compiler for a solution that is a function.
#include <algorithm>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/function/encoding.hpp"
#include "toolchain/function/form.hpp"

namespace judge {
namespace {

// What the driver's check found, besides the lines that it writes itself.
constexpr std::string_view failed_on_input = "failed on input";
constexpr std::string_view did_not_load = "did not load";

// The class Solution with its package. One that is nested in another class is taken only if there is no
// other.
std::vector<std::string> solution_class_among(const std::vector<NamedFile>& classes) {
  for (const std::string_view ending : {"/Solution.class", "$Solution.class"}) {
    for (const NamedFile& file : classes) {
      if (("/" + file.name).ends_with(ending))
        return {replace_all(Path(file.name).replace_extension().string(), "/", ".")};
    }
  }
  return {};
}

// A script's function can be found only by running its top level, so this is a run of the solution.
Run run_check(Sandbox& sandbox, const Program& program) {
  const Duration time = std::chrono::seconds(2);
  return sandbox.run(
      program.command(Profile::solution, {time, time, mebibytes(512), kibibytes(64)}, DriverMode::check),
      "\n");
}

}  // namespace

Compiler::Build Compiler::build_function(Sandbox& sandbox, const Source& source,
                                         std::vector<NamedFile> beside) {
  const Language& language = *source.language;
  const std::vector<NamedFile> driver = preparer_.files_of(sandbox, language, *language.driver);
  beside.insert(beside.end(), driver.begin(), driver.end());
  bool failed_in_driver = false;
  const auto attempt = [&](const CompilerInput& input) {
    Build build = build_from(sandbox, source, input, beside);
    failed_in_driver = failed_in_driver || blames_driver(source, build.log);
    build.log = without_additions(build.log, source, input);
    return build;
  };

  const std::vector<CompilerInput> inputs = function_inputs(source);
  Build build = attempt(inputs[0]);
  if (!build.succeeded && build.reason.empty() && inputs.size() > 1) {
    if (Build second = attempt(inputs[1]); second.succeeded) build = std::move(second);
  }
  if (!build.succeeded && failed_in_driver && build.reason.empty()) {
    build = attempt(input_without_driver(source));
    if (build.succeeded) return {.reason = why_not_callable(source, Mismatch::unknown)};
  }
  if (!build.succeeded || language.is_native()) return build;

  if (language.runs_on_jvm()) {
    build.entries = solution_class_among(build.files);
    if (build.entries.empty()) return {.reason = why_not_callable(source, Mismatch::missing)};
  }
  // The driver's files replace any of the same name, so that none of the solution's code runs in its place.
  std::erase_if(build.files, [&](const NamedFile& file) {
    return std::ranges::count(driver, file.name, &NamedFile::name) > 0;
  });
  build.files.insert(build.files.end(), driver.begin(), driver.end());
  return build;
}

Message Compiler::check_function(Sandbox& sandbox, const Source& source, Program& program) {
  if (source.language->is_native()) return {};  // its compiler has checked the call
  if (!names_function(source)) return why_not_callable(source, Mismatch::missing);
  const std::string key = combined_hash(
      {"function check 1", program.folder.path.filename().string(), join(source.language->run, "\n")});
  std::optional<std::string> found = cache_.find_blob(key);
  if (!found) {
    const Run run = run_check(sandbox, program);
    const bool ended = run.outcome.ended_by_itself();
    found = run.output;
    if (run.output.empty()) found = ended && run.touched_input ? failed_on_input : did_not_load;
    if (ended) cache_.put_blob(key, *found);
  }

  if (found == function_is_missing) return why_not_callable(source, Mismatch::missing);
  if (found == failed_on_input && is_whole_program(source))
    return why_not_callable(source, Mismatch::unknown);
  // Any other failure of the top level happens again in the tests, which report it.
  program.may_be_whole_program = found == did_not_load && is_whole_program(source);
  program.has_other_parameters = found == parameters_differ;
  // JavaScript lets a function have more or fewer parameters than it is passed.
  const bool may_work = source.language->driver->syntax == Syntax::javascript && !is_whole_program(source);
  return program.has_other_parameters && !may_work ? why_not_callable(source, Mismatch::parameters)
                                                   : Message();
}

}  // namespace judge
