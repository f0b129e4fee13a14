// Pictures as SVG. It has no style sheet and no script, so it can go into a page under any security policy.
#pragma once

#include <string>
#include <vector>

#include "render/picture.hpp"

namespace judge {

// Text set in columns of fixed width, such as an input beside two outputs.
struct Excerpt {
  Message title;
  std::string text;
};

// From top to bottom.
struct Poster {
  Message title;
  Message subtitle;
  std::vector<Excerpt> excerpts;
  std::vector<Picture> pictures;
  std::vector<Message> paragraphs;
};

// A whole document, with a background of its own.
std::string poster_to_svg(const Poster& poster, Locale locale);

}  // namespace judge
