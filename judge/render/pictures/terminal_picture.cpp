#include "render/pictures/terminal_picture.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text/text.hpp"
#include "render/pictures/frames/simulation.hpp"
#include "render/pictures/item_marks.hpp"
#include "render/pictures/tiles.hpp"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

constexpr int most_rows = 32;
constexpr int most_layers = 6;
constexpr std::size_t frame_width = 8;  // row numbers and both sides
constexpr int route_colour = 222;
constexpr int fault_colour = 210;
constexpr std::array group_colours{153, 157, 218, 229, 183, 216, 159, 187};
constexpr std::array tint_colours{0, 217, 157, 153, 229, 252};

std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

std::string right_aligned_text(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ') + text;
}

std::string coloured(const Tile& tile, const std::string& text, const Screen& screen) {
  if (tile.faulty) return screen.fill(fault_colour, text);
  if (tile.on_route) return screen.fill(route_colour, text);
  if (tile.group >= 0)
    return screen.fill(group_colours.at(static_cast<std::size_t>(tile.group) % group_colours.size()), text);
  if (tile.tint != gridjudge::Colour::none)
    return screen.fill(tint_colours.at(static_cast<std::size_t>(tile.tint)), text);
  if (!tile.labels.empty() || !tile.pieces.empty() || tile.marked || tile.highlighted)
    return screen.paint(Tone::warning, text);
  return screen.paint(tile.solid || tile.text == blank_cell ? Tone::dim : Tone::plain, text);
}

// "a1→,a2".
std::string pieces_on(const Tile& tile) {
  constexpr std::size_t most_named = 2;
  std::vector<std::string> names;
  for (const Piece& piece : tile.pieces | std::views::take(most_named))
    names.push_back(printable_line(piece.text) + arrow_of(piece.heading));
  return join(names, ",") + (tile.pieces.size() > most_named ? "+" : "");
}

// Draws each cell in full: "[12→]". A panel with an overlay omits the points, because the panel beside it
// shows them.
class DetailedGrid {
 public:
  DetailedGrid(const TileLayers& tile_layers, const Panel& panel, int base)
      : shows_labels_(panel.overlay.kind == Overlay::Kind::none && panel.overlay.route.empty()) {
    for (const TileLayer& tile_layer : tile_layers.layers) {
      for (const Tile& tile : tile_layer.tiles) {
        text_width_ = std::max(text_width_, display_width(face_of(tile)));
        suffix_width_ = std::max(suffix_width_, display_width(suffix_of(tile)));
      }
    }
    text_width_ =
        std::max(text_width_, std::to_string(panel.origin.col + panel.cells.cols() - 1 + base).size());
  }

  [[nodiscard]] std::size_t width() const { return text_width_ + suffix_width_ + 2; }
  [[nodiscard]] std::string heading(int number) const {
    return padded(right_aligned_text(std::to_string(number), text_width_ + 1), width());
  }
  [[nodiscard]] std::string text_of(const Tile& tile) const {
    const bool bracketed = tile.marked || tile.faulty || tile.highlighted;
    if (tile.solid && !bracketed && suffix_of(tile).empty()) return repeated("█", width());
    return (bracketed ? "[" : " ") + right_aligned_text(face_of(tile), text_width_) +
           padded(suffix_of(tile), suffix_width_) + (bracketed ? "]" : " ");
  }

 private:
  // The pieces on a blank cell take its place.
  [[nodiscard]] bool is_covered(const Tile& tile) const {
    return shows_labels_ && !tile.pieces.empty() && tile.labels.empty() && tile.text == blank_cell;
  }
  [[nodiscard]] std::string face_of(const Tile& tile) const {
    if (is_covered(tile)) return pieces_on(tile);
    if (tile.solid && tile.text.empty()) return "█";
    return shows_labels_ && tile.labels_imply_cell ? tile.labels : printable_line(tile.text);
  }
  [[nodiscard]] std::string suffix_of(const Tile& tile) const {
    if (!shows_labels_) return tile.arrow;
    std::string suffix = tile.labels_imply_cell ? "" : tile.labels;
    for (const Point heading : tile.headings) suffix += arrow_of(heading);
    return tile.pieces.empty() || is_covered(tile) ? suffix : suffix + ":" + pieces_on(tile);
  }

  bool shows_labels_;
  std::size_t text_width_ = 1;
  std::size_t suffix_width_ = 0;
};

// One character for a cell or a block of them.
std::string character_of(const Tile& tile) {
  constexpr std::array<std::string_view, 4> shades{" ", "░", "▒", "▓"};
  if (tile.faulty) return "!";
  if (!tile.labels.empty()) return tile.labels.substr(0, 1);
  if (!tile.pieces.empty()) {
    const Piece& piece = tile.pieces[0];
    if (piece.heading != Point()) return arrow_of(piece.heading);
    return !piece.text.empty() && is_letter(piece.text[0]) ? piece.text.substr(0, 1) : "@";
  }
  if (tile.marked || tile.highlighted) return "*";
  if (tile.on_route) return tile.arrow;
  if (tile.solid) return "█";
  if (tile.group >= 0) return group_name(tile.group % 26);
  if (tile.heat >= 0) return std::to_string(std::min(static_cast<int>(tile.heat * 10), 9));
  if (display_width(printable_line(tile.text)) == 1) return tile.text;
  return std::string(shades.at(std::min(static_cast<std::size_t>(tile.shade * 3.99), shades.size() - 1)));
}

struct PanelText {
  std::vector<Lines> boxes;  // one for each layer
  std::vector<Message> notes;
  bool close_up = false;
};

PanelText text_of(const Panel& panel, int base, const Screen& screen, Locale locale) {
  const Shape shape = panel.cells.shape();
  const std::size_t room = screen.width - frame_width;
  const TileLayers cut = tile_layers_of(
      panel, {shape.layers > 1 ? most_rows / 2 : most_rows, static_cast<int>(room), most_layers});
  const DetailedGrid close_up(cut, panel, base);
  PanelText text{{},
                 cut.notes,
                 cut.block.cells() == 1 && close_up.width() * static_cast<std::size_t>(shape.cols) <= room};
  if (!text.close_up && panel.overlay.kind == Overlay::Kind::steps)
    text.notes.push_back(message("picture.tenths"));
  if (!text.close_up && !(panel.overlay.marks.empty() && panel.highlights.empty()))
    text.notes.push_back(message("picture.stars"));
  if (!panel.faults.empty())
    text.notes.push_back(message("picture.faults", text.close_up ? "[ ]" : "!", panel.faults.size()));

  const std::optional<Point> first = panel.first_numbers(base);
  const std::size_t margin = first ? std::to_string(shape.rows - 1 + first->row).size() : 0;
  const auto dim = [&](const std::string& part) { return screen.paint(Tone::dim, part); };
  for (const TileLayer& tile_layer : cut.layers) {
    const Message title = title_of(panel, tile_layer, base);
    Lines& lines = text.boxes.emplace_back(
        Lines{dim(std::string(width_prefix(printable_line(title.in(locale)), screen.width)))});
    if (text.close_up && first) {
      lines.emplace_back(margin + 2, ' ');
      for (int col = 0; col < shape.cols; ++col) lines.back() += dim(close_up.heading(col + first->col));
    }
    const std::string rule = repeated(
        "─", static_cast<std::size_t>(tile_layer.tiles.cols()) * (text.close_up ? close_up.width() : 1));
    lines.push_back(std::string(margin + 1, ' ') + dim("┌" + rule + "┐"));
    for (int row = 0; row < tile_layer.tiles.rows(); ++row) {
      const std::string number = first ? std::to_string(row * cut.block.rows + first->row) : "";
      std::string line = dim(right_aligned_text(number, margin) + " │");
      for (int col = 0; col < tile_layer.tiles.cols(); ++col) {
        const Tile& tile = tile_layer.tiles[{row, col}];
        line += coloured(tile, text.close_up ? close_up.text_of(tile) : character_of(tile), screen);
      }
      lines.push_back(line + dim("│"));
    }
    lines.push_back(std::string(margin + 1, ' ') + dim("└" + rule + "┘"));
  }
  return text;
}

std::size_t width_of(const Lines& box) {
  std::size_t width = 0;
  for (const std::string& line : box) width = std::max(width, painted_width(line));
  return width;
}

// Places the panels from left to right, and starts a new row when the screen is full.
std::string in_rows(const std::vector<Lines>& boxes, std::size_t width, std::string_view indent) {
  constexpr std::size_t gap = 3;
  std::vector<Lines> bands;
  for (const Lines& box : boxes) {
    if (bands.empty() || width_of(bands.back()) + gap + width_of(box) > width) bands.emplace_back();
    Lines& band = bands.back();
    const std::size_t start = band.empty() ? 0 : width_of(band) + gap;
    band.resize(std::max(band.size(), box.size()));
    for (std::size_t i = 0; i < box.size(); ++i) band[i] = padded(band[i], start) + box[i];
  }
  std::string text;
  for (const Lines& band : bands) {
    for (const std::string& line : band)
      text.append(indent).append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  }
  return text;
}

// A terminal cannot draw outlines, so each list of rectangles gets a panel of its own.
std::vector<Panel> terminal_panels_of(const Picture& picture, std::vector<Message>& notes) {
  std::vector<Panel> panels;
  for (const Panel& panel : picture.panels) {
    const bool has_areas = &panel == picture.panels.data() && !panel.areas.empty();
    const bool is_blank = panel.styles.size() == 1 && panel.styles.begin()->second.text == blank_cell &&
                          panel.labels.empty() && panel.pieces.empty();
    if (!has_areas || !is_blank) panels.push_back(panel);
    if (!has_areas) continue;
    for (const Areas& areas : panel.areas) panels.push_back(coverage_panel(areas, panel.cells.shape()));
    notes.push_back(message("picture.coverage"));
  }
  return panels;
}

std::string frames_text(const Picture& picture, const Screen& screen, Locale locale,
                        std::string_view indent) {
  const Screen inner{screen.colour, screen.width - indent.size()};
  const StillFrames still = still_frames_of(picture.simulation);
  std::vector<Lines> boxes;
  for (const SimulationFrame& frame : still.frames) {
    Lines box;
    if (frame.grid) box = text_of(*frame.grid, picture.base, inner, locale).boxes[0];
    box.resize(std::max<std::size_t>(box.size(), 1));
    box[0] = screen.paint(Tone::bold, title_of(frame).in(locale));
    if (frame.inset) {
      const Lines inset = text_of(*frame.inset, 0, inner, locale).boxes[0];
      box.insert(box.end(), inset.begin() + 1, inset.end());  // its title is among the lines below
    }
    if (box.size() > 1) boxes.push_back(std::move(box));
  }
  std::string text = in_rows(boxes, inner.width, indent);
  for (const Message& line : still.lines) text += wrapped(printable(line.in(locale)), screen, indent);
  return text;
}

}  // namespace

std::string pictures_to_terminal(const std::vector<Picture>& pictures, const Screen& screen, Locale locale,
                                 std::string_view indent) {
  const Screen inner{screen.colour, screen.width - indent.size()};
  std::string text;
  std::vector<Message> notes;
  for (const Picture& picture : pictures) {
    if (!picture.title.empty() && !picture.panels.empty())
      text += wrapped(screen.paint(Tone::bold, printable(picture.title.in(locale))), screen, indent);
    std::vector<Lines> boxes;
    const std::vector<Panel> panels = terminal_panels_of(picture, notes);
    for (const Panel& panel : panels) {
      const PanelText drawn = text_of(panel, picture.base, inner, locale);
      boxes.insert(boxes.end(), drawn.boxes.begin(), drawn.boxes.end());
      if (drawn.boxes.size() > 1 || &panel == &panels.back())
        text += in_rows(std::exchange(boxes, {}), inner.width, indent);
      notes.insert(notes.end(), drawn.notes.begin(), drawn.notes.end());
    }
  }
  for (const std::string& remark : paragraphs_under(pictures, notes, locale))
    text += wrapped(printable(remark), screen, indent);
  for (const Picture& picture : pictures) {
    if (picture.simulation.frames.empty()) continue;
    text += (text.empty() ? "" : "\n") +
            wrapped(screen.paint(Tone::bold, simulation_title(picture).in(locale)), screen, indent) +
            frames_text(picture, screen, locale, indent);
  }
  return text;
}

}  // namespace judge
