#include "base/text/text.hpp"
#include "render/markdown/markdown.hpp"
#include "render/markdown/markdown_tree.hpp"
#include "render/markdown/tex_math.hpp"

namespace judge {
namespace {

std::string terminal_inlines(const MarkdownNodes& nodes, const Screen& screen) {
  using enum MarkdownNode::Kind;
  std::string line;
  bool after_display = false;
  for (const MarkdownNode& node : nodes) {
    if (after_display && node.kind == soft_break) continue;
    if (after_display || (node.kind == display_math && !line.empty())) line += '\n';
    after_display = node.kind == display_math;
    const std::string inner = terminal_inlines(node.children, screen);
    switch (node.kind) {
      case soft_break: line += ' '; break;
      case line_break: line += '\n'; break;
      case code:
        line +=
            screen.colour ? screen.paint(Tone::code, printable(node.text)) : "`" + printable(node.text) + "`";
        break;
      case emphasis:
      case strong: line += screen.paint(Tone::bold, inner); break;
      case link:
      case image: line += inner + " <" + printable_line(node.text) + ">"; break;
      case math:
      case display_math: line += printable(readable_math(node.text)); break;
      case note_mark: line += "[" + std::to_string(node.number) + "]"; break;
      default: line += printable(node.text);
    }
  }
  return line;
}

// A cell after its heading or, if that would leave it less than half of the screen, below it.
std::string labelled_cell(const std::string& heading, const std::string& cell, const Screen& screen,
                          const std::string& indent) {
  constexpr std::size_t longest_heading = 300;  // in bytes; it is repeated for every row
  if (heading.empty()) return wrapped(cell, screen, indent);
  const std::string label = screen.paint(Tone::dim, abbreviated(heading, longest_heading) + ":");
  const std::string lead = indent + label + " ";
  if (painted_width(lead) * 2 <= screen.width) return wrapped(cell, screen, lead);
  return wrapped(label, screen, indent) + wrapped(cell, screen, indent + "  ");
}

// A table that is too wide for the screen is shown a row at a time, with a line for each cell.
std::string terminal_table(const MarkdownNodes& lines, const Screen& screen, const std::string& lead) {
  if (lines.empty()) return "";
  const auto shown = [](const MarkdownNode& cell, const Screen& on) {
    return replace_all(terminal_inlines(cell.children, on), "\n", " ");
  };
  std::vector<Column> columns;
  std::vector<std::size_t> widths;
  for (const MarkdownNode& cell : lines.front().children) {
    columns.push_back({shown(cell, {}), cell.alignment == MarkdownNode::Alignment::right});
    widths.push_back(painted_width(columns.back().heading));
  }
  std::vector<std::vector<std::string>> rows(lines.size() - 1);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < columns.size(); ++col) {
      rows[row].push_back(shown(lines[row + 1].children[col], screen));
      widths[col] = std::max(widths[col], painted_width(rows[row].back()));
    }
  }
  const std::string indent(painted_width(lead), ' ');
  std::size_t width = indent.size();
  for (const std::size_t each : widths) width += each + 2;
  if (width <= screen.width + 2 || rows.empty()) return table(columns, rows, screen, indent);

  std::string text;
  for (const auto& cells : rows) {
    if (!text.empty()) text += '\n';
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (!cells[col].empty()) text += labelled_cell(columns[col].heading, cells[col], screen, indent);
    }
  }
  return text;
}

// `lead` starts the first line, and later ones are indented as far.
std::string terminal_blocks(const MarkdownNodes& nodes, const Screen& screen, std::string lead, bool spaced) {
  using Kind = MarkdownNode::Kind;
  std::string text;
  bool after_heading = false;
  for (const MarkdownNode& node : nodes) {
    if (spaced && !text.empty() && !after_heading) text += '\n';
    after_heading = node.kind == Kind::heading;
    if (node.kind == Kind::heading) {
      const Tone tone = node.number > 2 ? Tone::dim : Tone::bold;
      text += wrapped(screen.paint(tone, terminal_inlines(node.children, {})), screen, lead);
    } else if (node.kind == Kind::paragraph) {
      text += wrapped(terminal_inlines(node.children, screen), screen, lead);
    } else if (node.kind == Kind::table) {
      text += terminal_table(node.children, screen, lead);
    } else if (node.kind == Kind::bullets || node.kind == Kind::numbers) {
      int number = node.number;
      for (const MarkdownNode& item : node.children) {
        const std::string mark = node.kind == Kind::numbers ? std::to_string(number++) + ". " : "- ";
        text += terminal_blocks(item.children, screen, lead + mark, false);
        lead.assign(painted_width(lead), ' ');
      }
    } else {
      text += printable(node.text) + terminal_blocks(node.children, screen, lead + "  ", false);
    }
    lead.assign(painted_width(lead), ' ');
  }
  return text;
}

}  // namespace

std::string markdown_to_terminal(std::string_view markdown, const Screen& screen) {
  const MarkdownTree tree = parse_markdown(markdown);
  std::string text = terminal_blocks(tree.blocks, screen, "", true);
  if (!tree.footnotes.empty()) text += '\n';
  for (std::size_t i = 0; i < tree.footnotes.size(); ++i) {
    text += terminal_blocks(tree.footnotes[i], screen, "[" + std::to_string(i + 1) + "] ", false);
  }
  return text;
}

}  // namespace judge
