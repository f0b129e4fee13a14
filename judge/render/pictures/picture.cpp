#include "render/pictures/picture.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text/text.hpp"
#include "problem/description/legend.hpp"
#include "problem/input/measures.hpp"
#include "render/pictures/item_marks.hpp"

namespace judge {
namespace {

constexpr std::size_t most_in_key = 6;
constexpr std::size_t most_copies_drawn = 6;

// The first letter of its name that no cell and no other point has.
std::string letter_for(const NamedPoint& point, std::set<std::string>& taken) {
  for (const char letter : point.name + "PQXYZ") {
    std::string capital(1, letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (is_letter(letter) && taken.insert(capital).second) return capital;
  }
  return "@";
}

// Numbers are shaded from the grid's smallest to its largest.
void shade_by_number(std::map<Cell, CellStyle>& styles) {
  const double least = styles.begin()->first;
  const double span = std::max(styles.rbegin()->first - least, 1.0);
  for (auto& [cell, style] : styles) style.shade = 0.8 * (cell - least) / span;
}

std::optional<Point> point_in(const std::vector<std::string_view>& words, std::size_t first, Shape shape) {
  if (words.size() < first + 2 || words.size() > first + 3) return std::nullopt;
  Point point;
  for (std::size_t axis = 0; first + axis < words.size(); ++axis) {
    const std::int64_t coordinate = parse_integer(words[first + axis]).value_or(-1);
    if (coordinate < 0 || coordinate >= shape.*shape_axes[axis]) return std::nullopt;
    point.*point_axes[axis] = static_cast<int>(coordinate);
  }
  return point;
}

// Gives the cells past the end of each row a value of their own.
void remove_padding(Panel& panel, const std::vector<int>& row_lengths) {
  Cell unused = 0;
  while (panel.styles.contains(unused)) ++unused;
  panel.styles[unused].absent = true;
  for (Point at; at.row < std::ssize(row_lengths); ++at.row) {
    for (at.col = row_lengths[static_cast<std::size_t>(at.row)]; at.col < panel.cells.cols(); ++at.col)
      panel.cells[at] = unused;
  }
}

Panel panel_of(Message title, const Grid<Cell>& grid, const std::vector<int>& row_lengths,
               const GridFormat& format, const CellSet& walls, const CellSet& dark) {
  Panel panel{std::move(title), grid};
  const auto cols = static_cast<std::size_t>(grid.cols());
  for (std::size_t index = 0; index < grid.size(); ++index) {
    if (!row_lengths.empty() && static_cast<int>(index % cols) >= row_lengths[index / cols]) continue;
    if (!panel.styles.contains(grid[index]))
      panel.styles.emplace(grid[index], style_of(grid[index], format, walls, dark));
  }
  if (format.alphabet.numbers) shade_by_number(panel.styles);
  if (!row_lengths.empty()) remove_padding(panel, row_lengths);
  return panel;
}

void add_roles_to_key(const Spec& spec, const Alphabet& alphabet, const Panel& panel, Picture& picture) {
  if (alphabet.numbers || alphabet.symbols.size() <= 1 || panel.styles.size() > most_in_key) return;
  for (const auto& [cell, style] : panel.styles) {
    if (style.absent || alphabet.role_of(cell) == style.text) continue;
    picture.key.push_back(message("text.equals", style.solid ? "█ (" + style.text + ")" : style.text,
                                  meaning_of(spec, alphabet.role_of(cell))));
  }
}

void add_points(const Spec& spec, const Case& test_case, Picture& picture) {
  const Alphabet& alphabet = spec.format->grid.alphabet;
  std::set<std::string> taken;
  for (const Symbol& symbol : alphabet.symbols) taken.insert(symbol.text);
  for (const NamedPoint& point : spec.format->points) {
    PointLabel label{letter_for(point, taken),
                     locate(point, test_case.values, test_case.grid.shape()).value(),
                     point.cell.value_or(alphabet.all()).size() == 1};
    if (point.heading)
      label.heading = point.heading->direction_of(test_case.values.at(point.heading->name)).step;
    picture.key.push_back(message("text.equals", label.letter, meaning_of(spec, point.name)));
    picture.base = point.base;
    picture.panels[0].labels.push_back(std::move(label));
  }
}

void add_other_grid(const Spec& spec, const Case& test_case, std::size_t index, Picture& picture) {
  const OtherGrid& other = spec.format->other_grids[index];
  const Alphabet& alphabet = other.format.alphabet;
  CellSet walls;
  CellSet dark;
  const Cell plain = alphabet.find_role("free").value_or(0);
  for (Cell cell = 0; cell < std::ssize(alphabet.symbols); ++cell) {
    if (alphabet.role_of(cell) == "wall") walls.parts.push_back({cell, cell});
    if (cell != plain) dark.parts.push_back({cell, cell});
  }
  const Message name = Legend(spec).name_of(other.format);
  const std::vector<Grid<Cell>>& copies = test_case.other_grids[index];
  for (std::size_t copy = 0; copy < std::min(copies.size(), most_copies_drawn); ++copy) {
    Panel panel = panel_of(other.count ? message("picture.copy", name, copy + 1, copies.size()) : name,
                           copies[copy], {}, other.format, walls, dark);
    panel.other_grid = index;
    add_roles_to_key(spec, alphabet, panel, picture);
    picture.panels.push_back(std::move(panel));
  }
  if (copies.size() > most_copies_drawn)
    picture.notes.push_back(message("picture.some_items", name, most_copies_drawn, copies.size()));
}

}  // namespace

Message meaning_of(const Spec& spec, const std::string& name) {
  const auto found = spec.legend.find(shared_role(name));
  if (found != spec.legend.end()) return to_message(found->second);
  return name == "start"  ? message("picture.start")
         : name == "goal" ? message("picture.goal")
         : spec.format    ? Legend(spec).meaning(shared_role(name))
                          : to_message(name);
}

CellStyle style_of(Cell cell, const GridFormat& format, const CellSet& walls, const CellSet& dark) {
  CellStyle style{format.alphabet.text_of(cell), walls.has(cell), dark.has(cell) ? 0.6 : 0};
  if (format.sparse) style.text = cell == Listing::listed ? "o" : blank_cell;
  if (!format.sparse && !format.dense) style.text = blank_cell;
  return style;
}

Picture picture_of(const Spec& spec, const Case& test_case, const CellSet& walls, const CellSet& dark) {
  const InputFormat& format = *spec.format;
  Picture picture;
  if (format.has_main_grid()) {
    picture.base = format.grid.sparse ? format.grid.sparse->base : 0;
    picture.panels.push_back(panel_of(Legend(spec).name_of(format.grid), test_case.grid,
                                      test_case.row_lengths, format.grid, walls, dark));
    add_item_marks(spec, test_case, picture);
    add_points(spec, test_case, picture);
    add_roles_to_key(spec, format.grid.alphabet, picture.panels[0], picture);
  }
  for (std::size_t index = 0; index < format.other_grids.size(); ++index)
    add_other_grid(spec, test_case, index, picture);
  return picture;
}

std::vector<std::string> paragraphs_under(const std::vector<Picture>& pictures,
                                          const std::vector<Message>& notes, Locale locale) {
  const auto add = [&](std::vector<std::string>& texts, const Message& text) {
    if (std::ranges::count(texts, text.in(locale)) == 0) texts.push_back(text.in(locale));
  };
  std::vector<std::string> key;
  std::vector<std::string> remarks{""};
  for (const Picture& picture : pictures) {
    for (const Message& entry : picture.key) add(key, entry);
    for (const Panel& panel : picture.panels) add(remarks, panel.overlay.caption);
    for (const Message& note : picture.notes) add(remarks, note);
  }
  for (const Message& note : notes) add(remarks, note);
  remarks[0] = join(key, "; ");
  std::erase(remarks, "");
  return remarks;
}

std::string arrow_of(Point step) {
  constexpr std::array<std::string_view, 9> arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  const int place = (std::clamp(step.row, -1, 1) + 1) * 3 + std::clamp(step.col, -1, 1) + 1;
  return std::string(arrows.at(static_cast<std::size_t>(place)));
}

std::string to_text(Shape shape) {
  const std::string plane = std::to_string(shape.rows) + "×" + std::to_string(shape.cols);
  return shape.layers == 1 ? plane : plane + "×" + std::to_string(shape.layers);
}

Overlay read_overlay(std::string_view drawing, Shape shape) {
  Overlay overlay;
  Translated caption;
  for (const std::string_view line : split_lines(drawing)) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3) continue;
    if (words[0] == "says" && (words[1] == "en" || words[1] == "ko")) {
      caption.texts[words[1] == "en" ? Locale::en : Locale::ko] =
          abbreviated(trimmed({words[2].begin(), line.end()}), 600);
    } else if (words[0] == "route" || words[0] == "mark") {
      if (const auto at = point_in(words, 1, shape))
        (words[0] == "route" ? overlay.route : overlay.marks).push_back(*at);
    } else if (words[0] == "step" || words[0] == "group") {
      const auto at = point_in(words, 2, shape);
      const std::int64_t number = parse_integer(words[1]).value_or(-1);
      if (!at || number < 0 || number > INT32_MAX) continue;
      if (overlay.kind == Overlay::Kind::none) overlay.numbers = Grid<double>(shape, -1);
      overlay.kind = words[0] == "step" ? Overlay::Kind::steps : Overlay::Kind::groups;
      overlay.numbers[*at] = static_cast<double>(number);
    }
  }
  overlay.caption = to_message(caption);
  return overlay;
}

}  // namespace judge
