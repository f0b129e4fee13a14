// Compiles solutions for warm runs with the real compilers.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "grading/warm_solution.hpp"
#include "support/specs.hpp"

namespace judge {

class WarmBuilds {
 public:
  [[nodiscard]] static const Language& language(std::string_view id) {
    return *std::ranges::find(bundled_config().languages.all(), id, &Language::id);
  }

  // With one slot. Throws JudgeFailure if this host lacks the mechanism.
  [[nodiscard]] SlotPool new_pool(std::optional<Mechanism> mechanism = {}) const {
    return {{LAUNCHER, {}, bundled_config().languages.visible(), cache_.folders()}, mechanism, 1};
  }

  Cache& cache() { return cache_; }
  Compiler& compiler() { return compiler_; }

  Solution build(Sandbox& sandbox, const Problem& problem, std::string_view id, std::string_view code) {
    Source source = prepare_source(language(id), "mine." + language(id).extensions.at(0), std::string(code));
    if (problem.spec.function) source.function = problem.spec.function->signature;
    Compilation compilation = compile_for_warm_runs(compiler_, sandbox, source);
    if (!compilation.program) throw std::runtime_error(compilation.log + compilation.reason.in(Locale::en));
    return {std::move(source), std::move(*compilation.program),
            budget_for(problem.spec.limits, language(id), mebibytes(1))};
  }

 private:
  TemporaryFolder folder_;
  Cache cache_{folder_.path(), gibibytes(1)};
  Compiler compiler_{cache_, {.time = std::chrono::minutes(5)}};
};

}  // namespace judge
