#pragma once

#include <string>
#include <string_view>

#include "render/layout.hpp"

namespace judge {

// CommonMark as wrapped terminal text. Code blocks are not indented, so that they can be copied as they are.
std::string markdown_to_terminal(std::string_view markdown, const Screen& screen);

// Raw HTML and links that would run a script are left out.
std::string markdown_to_html(std::string_view markdown);

}  // namespace judge
