// Hints for C and C++ that works in Visual Studio, but not with GCC. Each is empty if none applies.
#pragma once

#include <string_view>

#include "base/message.hpp"
#include "sandbox/command.hpp"
#include "toolchain/source.hpp"

namespace judge {

// For a source that did not compile. Only what the compiler reported as an error gets a hint.
Message visual_studio_hint_for_log(const Source& source, std::string_view compile_log);

// For a run that was not accepted.
Message visual_studio_hint_for_run(const Source& source, const Outcome& outcome);

}  // namespace judge
