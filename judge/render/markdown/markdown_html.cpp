#include <set>

#include "base/text/text.hpp"
#include "render/markdown/markdown.hpp"
#include "render/markdown/markdown_tree.hpp"

namespace judge {
namespace {

class MarkdownHtmlWriter {
 public:
  explicit MarkdownHtmlWriter(const ImageSource& images) : images_(images) {}

  std::string write(const MarkdownTree& tree) && {
    write_all(tree.blocks);
    if (tree.footnotes.empty()) return std::move(html_);
    html_ += "<section class=\"footnotes\">\n<ol>\n";
    for (std::size_t i = 0; i < tree.footnotes.size(); ++i) {
      enclose("<li id=\"footnote-" + std::to_string(i + 1) + "\">\n", tree.footnotes[i], "</li>\n");
    }
    return html_ + "</ol>\n</section>\n";
  }

 private:
  using enum MarkdownNode::Kind;

  void write_all(const MarkdownNodes& nodes) {
    for (const MarkdownNode& node : nodes) write_node(node);
  }

  void enclose(std::string_view opening, const MarkdownNodes& nodes, std::string_view closing) {
    html_ += opening;
    write_all(nodes);
    html_ += closing;
  }

  void write_list(const MarkdownNode& list) {
    const std::string start = list.number == 1 ? "" : " start=\"" + std::to_string(list.number) + "\"";
    html_ += list.kind == bullets ? "<ul>\n" : "<ol" + start + ">\n";
    for (const MarkdownNode& entry : list.children) {
      html_ += "<li>";
      for (const MarkdownNode& block : entry.children) {
        if (list.tight && block.kind == paragraph) {
          write_all(block.children);
          continue;
        }
        if (!html_.ends_with('\n')) html_ += '\n';
        write_node(block);
      }
      html_ += "</li>\n";
    }
    html_ += list.kind == bullets ? "</ul>\n" : "</ol>\n";
  }

  void write_row(const MarkdownNode& line, const std::string& tag) {
    html_ += "<tr>\n";
    for (const MarkdownNode& entry : line.children) {
      html_ += "<" + tag;
      if (entry.alignment == MarkdownNode::Alignment::left) html_ += " align=\"left\"";
      if (entry.alignment == MarkdownNode::Alignment::centre) html_ += " align=\"center\"";
      if (entry.alignment == MarkdownNode::Alignment::right) html_ += " align=\"right\"";
      enclose(">", entry.children, "</" + tag + ">\n");
    }
    html_ += "</tr>\n";
  }

  void write_table(const MarkdownNodes& rows) {
    if (rows.empty()) return;
    html_ += "<table>\n<thead>\n";
    write_row(rows.front(), "th");
    html_ += "</thead>\n<tbody>\n";
    for (std::size_t i = 1; i < rows.size(); ++i) write_row(rows[i], "td");
    html_ += "</tbody>\n</table>\n";
  }

  void write_image(const MarkdownNode& node) {
    const std::string alt = markup_escaped(plain_text_of(node.children));
    const std::optional<std::string> address = images_ ? images_(node.text) : std::nullopt;
    html_ += address ? "<img src=\"" + markup_escaped(*address) + "\" alt=\"" + alt + "\" />" : alt;
  }

  void write_node(const MarkdownNode& node) {
    const std::string literal = markup_escaped(node.text);
    const std::string number = std::to_string(node.number);
    switch (node.kind) {
      case paragraph: enclose("<p>", node.children, "</p>\n"); break;
      case heading: enclose("<h" + number + ">", node.children, "</h" + number + ">\n"); break;
      case quote: enclose("<blockquote>\n", node.children, "</blockquote>\n"); break;
      case bullets:
      case numbers: write_list(node); break;
      case code_block: html_ += "<pre><code>" + literal + "</code></pre>\n"; break;
      case rule: html_ += "<hr />\n"; break;
      case table: write_table(node.children); break;
      case text: html_ += literal; break;
      case soft_break: html_ += '\n'; break;
      case line_break: html_ += "<br />\n"; break;
      case code: html_ += "<code>" + literal + "</code>"; break;
      case emphasis: enclose("<em>", node.children, "</em>"); break;
      case strong: enclose("<strong>", node.children, "</strong>"); break;
      case link:
        if (!is_harmless_link(node.text)) return write_all(node.children);
        enclose("<a href=\"" + literal + "\">", node.children, "</a>");
        break;
      case image: write_image(node); break;
      case math: html_ += "<code class=\"math\">" + literal + "</code>"; break;
      case display_math: html_ += "<code class=\"math display\">" + literal + "</code>"; break;
      case note_mark: html_ += "<sup><a href=\"#footnote-" + number + "\">" + number + "</a></sup>"; break;
      default: break;
    }
  }

  const ImageSource& images_;
  std::string html_;
};

void turn_html_into_text(MarkdownNodes& nodes) {
  using enum MarkdownNode::Kind;
  for (MarkdownNode& node : nodes) {
    if (node.kind == html) node.kind = text;
    if (node.kind == html_block) {
      node.kind = paragraph;
      node.children = {MarkdownNode{.kind = text, .text = std::string(trimmed(node.text))}};
    }
    turn_html_into_text(node.children);
  }
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, const ImageSource& images) {
  return MarkdownHtmlWriter(images).write(parse_markdown(markdown));
}

std::string typed_markdown_to_html(std::string_view markdown) {
  MarkdownTree tree = parse_markdown(markdown);
  turn_html_into_text(tree.blocks);
  for (MarkdownNodes& footnote : tree.footnotes) turn_html_into_text(footnote);
  const ImageSource no_images;
  return MarkdownHtmlWriter(no_images).write(tree);
}

std::vector<std::string> images_in(std::string_view markdown) {
  std::set<std::string> seen;
  std::vector<std::string> names;
  markdown_to_html(markdown, [&](const std::string& name) {
    if (seen.insert(name).second) names.push_back(name);
    return std::nullopt;
  });
  return names;
}

}  // namespace judge
