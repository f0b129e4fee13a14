#include "base/formats/json.hpp"
#include "cli/context.hpp"
#include "grading/grader.hpp"
#include "problem/starter/starter.hpp"

namespace judge {
namespace {

ExitStatus print_starter_code(Context& context, const Arguments& arguments) {
  const Spec spec = context.load(arguments.one("PROBLEM")).spec;
  const Language& language = context.languages().named(arguments.one("LANGUAGE"));
  if (const auto refusal = refuse_language(spec, language, context.languages())) throw BadInput(*refusal);
  const std::string code = starter_for(spec, language, context.console().locale());
  if (code.empty()) throw BadInput(message("starter.none", language.name));
  return context.succeed({{"problem", spec.id}, {"language", language.id}, {"code", code}}, code);
}

}  // namespace

CliCommand problem_starter_command() {
  return {"problem",
          "starter",
          message("help.starter"),
          {problem_argument(), {"LANGUAGE", Argument::Kind::one, message("help.starter_language")}},
          print_starter_code};
}

}  // namespace judge
