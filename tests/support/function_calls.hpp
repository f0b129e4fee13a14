// Compiles and calls functions with the real compilers and sandbox.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/pool.hpp"
#include "support/temporary_folder.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/function/call.hpp"
#include "toolchain/function/encoding.hpp"

namespace judge {

// `count` items of `width` integers each, which count up from 1000.
inline Value integer_rows(std::uint32_t count, std::uint32_t width) {
  Value rows{{ValueType::Scalar::int32, 2}, {{count}, std::vector(count, width)}};
  rows.integers.resize(std::size_t{count} * width);
  std::int64_t next = 1000;
  for (std::int64_t& integer : rows.integers) integer = next++;
  return rows;
}

class FunctionCaller {
 public:
  FunctionCaller() {
    // For so few solutions, what is prepared only to save time would take longer than it saves.
    for (Language& language : languages_) {
      language.precompile.reset();
      if (language.driver) language.for_compile.reset();
    }
  }

  [[nodiscard]] const Language& language(std::string_view id) const {
    return *std::ranges::find(languages_, id, &Language::id);
  }

  // The learner's file is called "mine", with the language's extension.
  [[nodiscard]] Source source(std::string_view id, std::string_view code,
                              const std::optional<Signature>& signature) const {
    Source made = read_source(language(id), "mine." + language(id).extensions.at(0), code);
    made.function = signature;
    return made;
  }

  Compiler& compiler() { return compiler_; }
  SlotPool& pool() { return pool_; }

  Compilation compile(const Source& source) { return compiler_.compile(*pool_.take(), source); }

  Run call(const Program& program, std::string_view arguments, const Limits& limits = usual_limits()) {
    return call_function(compiler_, *pool_.take(), program, limits, arguments);
  }

  Run run(const Command& command, std::string_view input) { return pool_.take()->run(command, input); }

  static Limits usual_limits() {
    return {std::chrono::minutes(1), std::chrono::minutes(1), mebibytes(512), mebibytes(1)};
  }

 private:
  Languages bundled_{{load_yaml(CHECKOUT "/config/languages.yaml")}};
  std::vector<Language> languages_ = bundled_.all();
  TemporaryFolder folder_;
  Cache cache_{folder_.path(), gibibytes(1)};
  Compiler compiler_{cache_, {.time = std::chrono::minutes(5)}};
  SlotPool pool_{{LAUNCHER, {}, bundled_.visible(), cache_.folders()}, std::nullopt, 1};
};

}  // namespace judge
