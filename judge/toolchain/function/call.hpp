// Runs a solution that is a function, so that its limits apply to the solution and not to reading its
// arguments.
//
// No figure comes from the solution's process, which could forge it. Instead the sandbox measures a run in
// which the driver reads the same arguments and none of the solution's code runs. What that run uses beyond
// one with empty arguments is added to the limits of the real run, and taken off its measurements.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string_view>

#include "sandbox/sandbox.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/program.hpp"

namespace judge {

// A character takes one byte when it is printed, and four in a result: "X",
constexpr std::int64_t result_bytes_per_output_byte = 4;

// `program` was compiled from a source with a signature, and `arguments` come from `encode_arguments`. The
// run's `output` is for `decode_result`, and `outcome.printed` is what the solution printed.
Run call_function(Compiler& compiler, Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view arguments, const std::stop_token& cancel = {});

}  // namespace judge
