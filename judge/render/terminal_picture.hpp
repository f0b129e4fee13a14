#pragma once

#include <string>

#include "render/layout.hpp"
#include "render/picture.hpp"

namespace judge {

// The panels side by side as far as they fit, then their key and captions. Colour only repeats what the
// characters say.
std::string picture_to_terminal(const Picture& picture, const Screen& screen, Locale locale,
                                std::string_view indent);

}  // namespace judge
