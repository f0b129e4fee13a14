#include "render/pictures/tiles.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace judge {
namespace {

std::string arrow_between(Point from, Point to) {
  const Point step = to - from;
  if (step.layer != 0) return step.layer > 0 ? "»" : "«";
  if (std::abs(step.row) > 1 || std::abs(step.col) > 1) return "^";
  return arrow_of(step);
}

class TileLayerBuilder {
 public:
  TileLayerBuilder(const Panel& panel, Shape block) : panel_(panel), overlay_(panel.overlay), block_(block) {
    if (overlay_.kind == Overlay::Kind::steps) last_step_ = std::max(std::ranges::max(overlay_.numbers), 1.0);
  }

  [[nodiscard]] TileLayer cut(int layer) const {
    const Point last = tile_of({panel_.cells.rows() - 1, panel_.cells.cols() - 1});
    std::vector<Tile> tiles;
    for (int row = 0; row <= last.row; ++row) {
      for (int col = 0; col <= last.col; ++col)
        tiles.push_back(tile_from({row * block_.rows, col * block_.cols, layer}));
    }
    TileLayer tile_layer{layer, Grid<Tile>::from_cells({last.row + 1, last.col + 1}, std::move(tiles))};
    Tile elsewhere;
    const auto tile_at = [&](Point cell) -> Tile& {
      return cell.layer == layer ? tile_layer.tiles[tile_of(cell)] : elsewhere;
    };
    for (const PointLabel& label : panel_.labels) {
      tile_at(label.at).labels += label.letter;
      tile_at(label.at).labels_imply_cell |= label.implies_cell;
      if (label.heading != Point()) tile_at(label.at).headings.push_back(label.heading);
    }
    for (const Piece& piece : panel_.pieces) tile_at(piece.at).pieces.push_back(piece);
    lay_rectangles(tile_layer);
    for (const Point cell : overlay_.marks) tile_at(cell).marked = true;
    for (const Point cell : panel_.faults) tile_at(cell).faulty = true;
    lay_route(tile_layer);
    return tile_layer;
  }

 private:
  [[nodiscard]] Point tile_of(Point cell) const { return {cell.row / block_.rows, cell.col / block_.cols}; }

  [[nodiscard]] double number_at(Point cell) const {
    return overlay_.kind == Overlay::Kind::none ? -1 : overlay_.numbers[cell];
  }

  [[nodiscard]] std::string text_at(Point cell) const {
    const CellStyle& style = panel_.styles.at(panel_.cells[cell]);
    const double number = number_at(cell);
    if (overlay_.kind == Overlay::Kind::none || (number < 0 && style.absent)) return style.text;
    // A wall that is written as 1 or X would be read as a distance or as a group.
    const auto is_number_or_name = [](char c) { return is_digit(c) || is_letter(c); };
    if (number < 0 && style.solid)
      return std::ranges::any_of(style.text, is_number_or_name) ? "" : style.text;
    if (number < 0) return std::string(blank_cell);
    if (overlay_.kind == Overlay::Kind::groups) return group_name(static_cast<int>(number));
    return fmt::format("{:.{}f}", number, number == std::floor(number) ? 0 : 1);
  }

  [[nodiscard]] Tile tile_from(Point first) const {
    Tile tile;
    tile.solid = true;
    tile.absent = true;
    double steps = 0;
    int numbered = 0;
    int cells = 0;
    for (Point at = first; at.row < std::min(first.row + block_.rows, panel_.cells.rows()); ++at.row) {
      for (at.col = first.col; at.col < std::min(first.col + block_.cols, panel_.cells.cols()); ++at.col) {
        const CellStyle& style = panel_.styles.at(panel_.cells[at]);
        const double number = number_at(at);
        ++cells;
        tile.absent = tile.absent && style.absent;
        tile.tint = std::max(tile.tint, style.tint);
        tile.solid = tile.solid && style.solid && number < 0;
        tile.shade += style.solid ? 1 : style.shade;
        if (number < 0) continue;
        steps += number;
        if (numbered++ == 0 && overlay_.kind == Overlay::Kind::groups) tile.group = static_cast<int>(number);
      }
    }
    tile.shade /= cells;
    if (numbered > 0 && overlay_.kind == Overlay::Kind::steps) tile.heat = steps / numbered / last_step_;
    if (block_.cells() == 1) tile.text = text_at(first);
    return tile;
  }

  void lay_rectangles(TileLayer& tile_layer) const {
    const auto is_here = [&](const Rectangle& cells) {
      return cells.first.layer <= tile_layer.layer && tile_layer.layer <= cells.last.layer;
    };
    const auto tiles_of = [&](const Rectangle& cells) {
      return Rectangle{tile_of(cells.first), tile_of(cells.last)};
    };
    for (const Areas& list : panel_.areas) {
      for (std::size_t i = 0; i < list.rectangles.size(); ++i) {
        if (is_here(list.rectangles[i]))
          tile_layer.areas.emplace_back(list.letter + std::to_string(i + 1), tiles_of(list.rectangles[i]));
      }
    }
    for (const Rectangle& cells : panel_.highlights) {
      if (!is_here(cells)) continue;
      for_each_cell(tile_layer.highlights.emplace_back(tiles_of(cells)),
                    [&](Point at) { tile_layer.tiles[at].highlighted = true; });
    }
  }

  void lay_route(TileLayer& tile_layer) const {
    const Route& route = overlay_.route;
    for (std::size_t i = 0; i < route.size(); ++i) {
      if (route[i].layer != tile_layer.layer) continue;
      const Point here = tile_of(route[i]);
      if (i == 0 || route[i - 1].layer != tile_layer.layer) tile_layer.route_parts.emplace_back();
      if (tile_layer.route_parts.back().empty() || tile_layer.route_parts.back().back() != here)
        tile_layer.route_parts.back().push_back(here);
      Tile& tile = tile_layer.tiles[here];
      tile.on_route = true;
      tile.arrow = i + 1 == route.size()
                       ? "●"
                       : arrow_between(here, tile_of(route[i + 1]) +
                                                 Point{0, 0, route[i + 1].layer - tile_layer.layer});
    }
  }

  const Panel& panel_;
  const Overlay& overlay_;
  Shape block_;
  double last_step_ = 1;
};

}  // namespace

std::set<int> layers_to_show(const Panel& panel, int most) {
  const int layers = panel.cells.layers();
  std::set<int> shown;
  const auto add = [&](int layer) {
    if (std::ssize(shown) < most) shown.insert(layer);
  };
  for (const PointLabel& label : panel.labels) add(label.at.layer);
  for (const Piece& piece : panel.pieces) add(piece.at.layer);
  if (!panel.faults.empty()) add(panel.faults[0].layer);
  const int count = std::min(layers, most);
  for (int i = 0; i < count; ++i)
    add(count == 1 ? 0 : static_cast<int>(std::int64_t{i} * (layers - 1) / (count - 1)));
  return shown;
}

TileLayers tile_layers_of(const Panel& panel, Shape room) {
  const Shape shape = panel.cells.shape();
  TileLayers result;
  result.block = {(shape.rows + room.rows - 1) / room.rows, (shape.cols + room.cols - 1) / room.cols};
  const TileLayerBuilder builder(panel, result.block);
  for (const int layer : layers_to_show(panel, room.layers)) result.layers.push_back(builder.cut(layer));
  if (result.block.cells() > 1) result.notes.push_back(message("picture.blocks", to_text(result.block)));
  if (std::ssize(result.layers) < shape.layers)
    result.notes.push_back(message("picture.some_layers", result.layers.size(), shape.layers));
  return result;
}

Message title_of(const Panel& panel, const TileLayer& tile_layer, int base) {
  return panel.cells.layers() == 1 ? panel.title
                                   : message("picture.layer", panel.title, tile_layer.layer + base);
}

std::string group_name(int group) {
  constexpr int letters = 26;
  return (group >= letters ? group_name(group / letters - 1) : "") + static_cast<char>('A' + group % letters);
}

}  // namespace judge
