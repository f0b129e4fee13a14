#pragma once

#include <cstdint>

namespace judge {

// The languages whose sources the judge can parse and edit.
enum class Grammar : std::uint8_t { c, cpp, java, python, javascript };

}  // namespace judge
