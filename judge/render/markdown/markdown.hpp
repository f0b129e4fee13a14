// Statements are CommonMark with tables, footnotes, and TeX in `$…$`, `$$…$$`, `\(…\)` or `\[…\]`.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/layout.hpp"

namespace judge {

// Wrapped terminal text. Code blocks are not indented, so that they can be copied as they are.
std::string markdown_to_terminal(std::string_view markdown, const Screen& screen);

// The address to show an image from, given the name that the text has for it.
using ImageSource = std::function<std::optional<std::string>(const std::string& name)>;

// Raw HTML and links that would run a script are left out, and an image with no address is shown as its alt
// text. A formula is its TeX in <code class="math"> or <code class="math display">, for the page to typeset.
std::string markdown_to_html(std::string_view markdown, const ImageSource& images = {});

// For a message that someone has typed, where `vector<int>` is not meant as HTML. It is shown as it was
// typed.
std::string typed_markdown_to_html(std::string_view markdown);

// The names of the images, each once, in order of appearance.
std::vector<std::string> images_in(std::string_view markdown);

}  // namespace judge
