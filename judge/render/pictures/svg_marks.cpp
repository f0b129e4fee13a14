#include "render/pictures/svg_marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "render/pictures/item_marks.hpp"
#include "render/pictures/svg_panel.hpp"

namespace judge {
namespace {

// The font size at which the text is no wider than `width`.
double fitted_size(const std::string& text, double most, double width) {
  return std::min(most, width / 0.6 / static_cast<double>(std::max<std::size_t>(display_width(text), 1)));
}

std::string outline(const Rectangle& tiles, double inset, const std::string& attributes) {
  return fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx=".08" {}/>)",
                     tiles.first.col + inset, tiles.first.row + inset,
                     tiles.last.col - tiles.first.col + 1 - 2 * inset,
                     tiles.last.row - tiles.first.row + 1 - 2 * inset, attributes);
}

// Each run of tiles in a row gets its own outline.
std::string lines_around_runs(const Grid<Tile>& tiles, bool lettered) {
  std::string lines;
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int col = 0, end = 1; col < tiles.cols(); col = end++) {
      if (tiles[{row, col}].absent) continue;
      while (end < tiles.cols() && !tiles[{row, end}].absent) ++end;
      if (!lettered) {
        lines += fmt::format("M{0} {1}v1M{2} {1}v1", col, row, end);
        continue;
      }
      lines += fmt::format("M{} {}H{}v1H{}Z", col, row, end, col);
      for (int inner = col + 1; inner < end; ++inner) lines += fmt::format("M{} {}v1", inner, row);
    }
  }
  return lines;
}

}  // namespace

std::string lettering(const std::string& text, double col, double row, double size, std::string_view ink,
                      bool bold) {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  return fmt::format(
      R"svg(<text transform="translate({:.2f} {:.2f}) scale({:.4f})" y="7" fill="{}"{}>{}</text>)svg", col,
      row, size / 20, ink, bold ? R"( font-weight="700")" : "", markup_escaped(text));
}

std::string svg_grid_lines(const Grid<Tile>& tiles, bool lettered) {
  std::string lines;
  if (std::ranges::any_of(tiles, &Tile::absent)) {
    lines = lines_around_runs(tiles, lettered);
  } else {
    lines = fmt::format("M0 0H{}V{}H0Z", tiles.cols(), tiles.rows());
    for (int row = 1; row < tiles.rows() && lettered; ++row)
      lines += fmt::format("M0 {}H{}", row, tiles.cols());
    for (int col = 1; col < tiles.cols() && lettered; ++col)
      lines += fmt::format("M{} 0V{}", col, tiles.rows());
  }
  return fmt::format(R"(<path d="{}" fill="none" stroke="#aab2c0" vector-effect="non-scaling-stroke"/>)",
                     lines);
}

std::string svg_tile_text(const Tile& tile, Point at) {
  if (tile.absent) return "";
  const std::string text = tile.arrow == "»" || tile.arrow == "«" ? tile.text + tile.arrow : tile.text;
  if (text.empty()) return "";
  const std::string_view ink = tile.solid ? "#c3c9d4" : svg_text_colour;
  if (tile.pieces.empty())
    return lettering(text, at.col + 0.5, at.row + 0.5, fitted_size(text, 0.4, 0.63), ink,
                     tile.on_route || tile.faulty);
  if (text == blank_cell) return "";
  const double size = fitted_size(text, 0.24, 0.5);
  return lettering(text, at.col + 0.95 - 0.3 * size * static_cast<double>(display_width(text)), at.row + 0.87,
                   size, ink, true);
}

std::string svg_heading(Point at, Point heading, double scale, std::string_view ink) {
  const double length = std::hypot(heading.row, heading.col) / scale;
  const auto corner = [&](double along, double aside) {
    return fmt::format("{:.2f} {:.2f}", at.col + 0.5 + (heading.col * along - heading.row * aside) / length,
                       at.row + 0.5 + (heading.row * along + heading.col * aside) / length);
  };
  return fmt::format(R"(<path d="M{}L{}L{}Z" fill="{}"/>)", corner(0.5, 0), corner(0.26, 0.17),
                     corner(0.26, -0.17), ink);
}

std::string svg_pieces(const Tile& tile, Point at, double scale, bool lettered) {
  if (tile.pieces.empty()) return "";
  const Piece& first = tile.pieces[0];
  const std::string ink = to_text(piece_colour(first.list));
  std::string elements = fmt::format(R"(<circle cx="{}.5" cy="{}.5" r="{:.2f}" fill="{}"/>)", at.col, at.row,
                                     (lettered ? 0.29 : 0.6) * scale, ink);
  if (!lettered) return elements;
  std::set<std::pair<int, int>> headings{{0, 0}};
  for (const Piece& piece : tile.pieces) {
    if (headings.emplace(piece.heading.row, piece.heading.col).second)
      elements += svg_heading(at, piece.heading, scale, ink);
  }
  const std::string text = tile.pieces.size() == 1 ? first.text : first.text + "+";
  return elements + lettering(text, at.col + 0.5, at.row + 0.5, fitted_size(text, 0.34, 0.44), "#fff", true);
}

std::string svg_highlight(const Rectangle& tiles) {
  return outline(tiles, 0.04, R"(fill="#ffd43b" fill-opacity=".25" stroke="#d9480f" stroke-width=".08")");
}

std::string svg_areas(const TileLayer& tile_layer, double scale) {
  std::string elements;
  const double step =
      std::min(0.07, 0.24 / static_cast<double>(std::max<std::size_t>(tile_layer.areas.size(), 1)));
  for (std::size_t i = 0; i < tile_layer.areas.size(); ++i) {
    elements += outline(tile_layer.areas[i].second, 0.05 + step * static_cast<double>(i),
                        fmt::format(R"(fill="{0}" fill-opacity=".1" stroke="{0}" stroke-width="{1:.3f}")",
                                    to_text(piece_colour(i)), scale > 1 ? 0.1 * scale : step * 0.7));
  }
  return elements;
}

std::string svg_area_labels(const TileLayer& tile_layer, double scale) {
  const double size = scale > 1 ? 2.2 * scale : 1;
  std::string elements;
  std::map<std::pair<int, int>, int> earlier;  // the labels at each corner, which are set in two columns
  for (std::size_t i = 0; i < tile_layer.areas.size(); ++i) {
    const auto& [label, tiles] = tile_layer.areas[i];
    const int place = earlier[{tiles.first.row, tiles.first.col}]++;
    const int line = place / 2;
    const double left =
        std::min(tiles.first.col + 0.03 + 0.45 * size * (place % 2), tile_layer.tiles.cols() - 0.42 * size);
    const double top =
        std::min(tiles.first.row + 0.03 + 0.29 * size * line, tile_layer.tiles.rows() - 0.27 * size);
    elements +=
        fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx=".05" fill="{}"/>)",
                    left, top, 0.42 * size, 0.27 * size, to_text(piece_colour(i)));
    elements += lettering(label, left + 0.21 * size, top + 0.13 * size, 0.23 * size, "#fff", true);
  }
  return elements;
}

}  // namespace judge
