#include "render/markdown.hpp"

#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>
#include <mutex>

#include "base/text.hpp"

namespace judge {
namespace {

// Both renderers recurse, and text can nest without end. What lies deeper is left out.
constexpr int deepest_nesting = 24;

std::string literal_of(cmark_node* node) {
  const char* text = cmark_node_get_literal(node);
  return printable(text == nullptr ? "" : text);
}

std::string inlines_of(cmark_node* parent, const Screen& screen, int depth) {
  std::string text;
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr && depth < deepest_nesting;
       node = cmark_node_next(node)) {
    const std::string inner = literal_of(node) + inlines_of(node, screen, depth + 1);
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_SOFTBREAK: text += ' '; break;
      case CMARK_NODE_LINEBREAK: text += '\n'; break;
      case CMARK_NODE_CODE:
        text += screen.colour ? screen.paint(Tone::code, inner) : "`" + inner + "`";
        break;
      case CMARK_NODE_EMPH:
      case CMARK_NODE_STRONG: text += screen.paint(Tone::bold, inner); break;
      case CMARK_NODE_LINK:
      case CMARK_NODE_IMAGE: text += inner + " <" + printable_line(cmark_node_get_url(node)) + ">"; break;
      default: text += inner;
    }
  }
  return text;
}

// `lead` starts the first line, and later ones are indented as far.
std::string blocks_of(cmark_node* parent, const Screen& screen, std::string lead, int depth) {
  std::string text;
  int number = cmark_node_get_list_start(parent);
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr && depth < deepest_nesting;
       node = cmark_node_next(node)) {
    const cmark_node_type type = cmark_node_get_type(node);
    const bool after_heading = cmark_node_get_type(cmark_node_previous(node)) == CMARK_NODE_HEADING;
    if (depth == 0 && !text.empty() && !after_heading) text += '\n';
    if (type == CMARK_NODE_HEADING) {
      text += wrapped(screen.paint(cmark_node_get_heading_level(node) > 2 ? Tone::dim : Tone::bold,
                                   inlines_of(node, {}, 0)),
                      screen, lead);
    } else if (type == CMARK_NODE_PARAGRAPH) {
      text += wrapped(inlines_of(node, screen, 0), screen, lead);
    } else if (type == CMARK_NODE_ITEM) {
      const bool ordered = cmark_node_get_list_type(parent) == CMARK_ORDERED_LIST;
      text += blocks_of(node, screen, lead + (ordered ? std::to_string(number++) + ". " : "- "), depth + 1);
    } else {
      text += literal_of(node) +
              blocks_of(node, screen, type == CMARK_NODE_BLOCK_QUOTE ? lead + "  " : lead, depth + 1);
    }
    lead.assign(painted_width(lead), ' ');
  }
  return text;
}

}  // namespace

std::string markdown_to_terminal(std::string_view markdown, const Screen& screen) {
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  return blocks_of(document.get(), screen, "", 0);
}

std::string markdown_to_html(std::string_view markdown) {
  static std::mutex one_at_a_time;  // cmark-gfm has global state
  const std::scoped_lock lock(one_at_a_time);
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_markdown_to_html(markdown.data(), markdown.size(), CMARK_OPT_SAFE | CMARK_OPT_VALIDATE_UTF8),
      std::free);
  return html.get();
}

}  // namespace judge
