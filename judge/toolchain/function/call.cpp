#include "toolchain/function/call.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "toolchain/function/code_text.hpp"
#include "toolchain/function/encoding.hpp"

namespace judge {
namespace {

// Every driver reads this much in a few milliseconds, which is less than a measurement varies.
constexpr std::size_t least_measured_size = std::size_t{32} * 1024;
// No driver needs more memory than this for one byte of the arguments.
constexpr std::int64_t most_memory_per_byte = 40;

struct ReadingCost {
  Duration cpu{};
  Bytes memory;
  Outcome start;  // of the run with empty arguments
};

// Measurements vary, so taking off the cost could leave less than the runtime needs to start.
template <class Amount>
Amount without_cost(Amount measured, Amount cost, Amount start) {
  return std::max(measured - cost, std::min(measured, start));
}

// A native program's static initialisers would run even if its driver only read, so the starter code stands
// in.
Program program_that_reads(Compiler& compiler, Sandbox& sandbox, const Program& program) {
  const Language& language = *program.language;
  if (!language.is_native()) return program;
  Source source =
      read_source(language, language.source, starter_code(language.driver->syntax, *program.function));
  source.function = program.function;
  Compilation compilation = compiler.compile(sandbox, source);
  if (!compilation.program)
    throw JudgeFailure(message("language.unprepared", language.name, first_error_in(compilation.log)));
  return std::move(*compilation.program);
}

ReadingCost reading_cost(Compiler& compiler, Sandbox& sandbox, const Program& program, Limits limits,
                         std::string_view arguments, const std::stop_token& cancel) {
  if (arguments.size() < least_measured_size) return {};
  limits.cpu = limits.wall = std::chrono::minutes(1);
  limits.memory = limits.memory + Bytes{std::ssize(arguments) * most_memory_per_byte};
  limits.allocation = {};
  const Program reader = program_that_reads(compiler, sandbox, program);
  const Command command = reader.command(Profile::solution, limits, DriverMode::read);
  std::vector<Value> empty(program.function->parameters.size());
  std::ranges::transform(program.function->parameters, empty.begin(),
                         [](const FunctionParameter& parameter) { return default_value(parameter.type); });
  const Outcome start = sandbox.run(command, encode_arguments(empty), cancel).outcome;
  if (!start.succeeded()) return {};  // the real run fails in the same way, and reports it
  const Outcome whole = sandbox.run(command, arguments, cancel).outcome;
  return {std::max(whole.cpu - start.cpu, Duration()), std::max(whole.memory - start.memory, Bytes()), start};
}

}  // namespace

Run call_function(Compiler& compiler, Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view arguments, const std::stop_token& cancel) {
  const ReadingCost cost = reading_cost(compiler, sandbox, program, limits, arguments, cancel);
  Limits wider = limits;
  wider.cpu += cost.cpu;
  wider.wall += cost.cpu * 2;
  wider.memory = limits.memory + cost.memory;
  wider.output = limits.output * result_bytes_per_output_byte;
  Run run = sandbox.run(program.command(Profile::solution, wider), arguments, cancel);
  Outcome& outcome = run.outcome;
  outcome.cpu = without_cost(outcome.cpu, cost.cpu, cost.start.cpu);
  outcome.wall = without_cost(outcome.wall, cost.cpu, cost.start.wall);
  outcome.memory = without_cost(outcome.memory, cost.memory, cost.start.memory);
  return run;
}

}  // namespace judge
