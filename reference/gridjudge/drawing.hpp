// The reasoning of a reference or an interactor, for `gridjudge explain` to draw on top of the grid.
//
// The judge asks for a drawing by naming a file in the environment variable GRIDJUDGE_DRAWING. Each call adds
// lines to that file and flushes them, so an interactor that is killed leaves what it has drawn so far.
// Frames are the exception: only the last ones are kept, so they are written when the drawing is destroyed.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <gridjudge/detail/frame_log.hpp>
#include <gridjudge/grid.hpp>

namespace gridjudge {

// The background of a cell in a frame. Let the cell's text say the same, for readers who see no colour.
enum class Colour { none, red, green, blue, yellow, grey };

// Make only one, since each empties the file. Every call does nothing unless a drawing is wanted.
class Drawing {
 public:
  // A file that cannot be opened counts as no drawing wanted: the program's answer must not depend on it.
  Drawing() {
    if (const char* const name = std::getenv("GRIDJUDGE_DRAWING")) file_.open(name);
  }

  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;
  ~Drawing() { frames_.write(file_); }

  // Whether a drawing is wanted. Ask before any work that only the drawing needs.
  explicit operator bool() const { return file_.is_open(); }

  // The step at which each cell is reached, or the group that it is in; negative for none. A drawing has
  // steps or groups, not both.
  void steps(const Grid<int>& step) { write_numbers("step", step); }
  void groups(const Grid<int>& group) { write_numbers("group", group); }

  // Numbers of routes, drawn as steps are. The judge leaves out those that do not fit in an int.
  void counts(const Grid<std::uint64_t>& count) { write_numbers("step", count); }

  // There is one route, and each call continues it. Its cells need not be adjacent, and may repeat.
  void route(const Route& cells) {
    if (!*this) return;
    for (const Point cell : cells) {
      file_ << "route";
      end_with(cell);
    }
    file_.flush();
  }

  // Highlights a cell.
  void mark(Point cell) {
    if (!*this) return;
    file_ << "mark";
    end_with(cell);
    file_.flush();
  }

  // The caption, in UTF-8; call it once. Line breaks become spaces.
  void says(std::string_view english, std::string_view korean) {
    if (!*this) return;
    file_ << in_both_languages("says", english, korean) << std::flush;
  }

  // Starts the next frame of a simulation, which the calls below describe. The first frame starts from the
  // input's grid, without its points and items.
  void frame() {
    if (*this) frames_.start_frame();
  }

  // A cell shows this text, character or number in this frame and the later ones. Empty text is the input's
  // own.
  void cell(Point at, std::string_view text, Colour colour = Colour::none) {
    static constexpr std::array names{"none", "red", "green", "blue", "yellow", "grey"};
    if (*this) frames_.change(at, line_of(names.at(static_cast<std::size_t>(colour)), text));
  }
  template <std::integral T>
  void cell(Point at, T value, Colour colour = Colour::none) {
    if (*this) cell(at, text_of(value), colour);
  }
  // Every cell of a grid of numbers, characters or strings. Only those that change are recorded.
  template <class T>
  void cells(const Grid<T>& grid) {
    if (!*this) return;
    for (std::size_t index = 0; index < grid.size(); ++index) cell(grid.point(index), text_of(grid[index]));
  }
  // The cell is again as the input has it.
  void restore(Point at) { cell(at, ""); }

  // The rest last for one frame only. This outlines a cell, or a rectangle with both corners included.
  void highlight(Point at) { highlight(at, at); }
  void highlight(Point first, Point last) {
    if (*this) frames_.add("highlight " + detail::text_of(first) + ' ' + pair_of(last) + '\n');
  }

  // Something that moves, drawn over its cell. `heading` is one step forward, such as {-1, 0} for up.
  void piece(Point at, std::string_view text, Point heading = {}) {
    if (*this) frames_.add(line_of("piece " + detail::text_of(at) + ' ' + pair_of(heading), text));
  }

  // The item, counted from 0, of the input's list with this name that the frame carries out.
  void item(std::string_view list, std::size_t index) {
    if (*this) frames_.add(line_of("item " + std::to_string(index), list));
  }

  void caption(std::string_view english, std::string_view korean) {
    if (*this) frames_.add(in_both_languages("caption", english, korean));
  }

  // A small table beside the grid, such as the faces of a die. An empty text leaves a gap.
  void inset(std::string_view english, std::string_view korean,
             const std::vector<std::vector<std::string>>& rows) {
    if (!*this) return;
    frames_.add(in_both_languages("title", english, korean));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t col = 0; col < rows[row].size(); ++col) {
        if (rows[row][col].empty()) continue;
        frames_.add(line_of("inset " + std::to_string(row) + ' ' + std::to_string(col), rows[row][col]));
      }
    }
  }

 private:
  template <class T>
  static std::string text_of(const T& value) {
    if constexpr (std::is_same_v<T, char>) {
      return {value};
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }

  static std::string pair_of(Point at) { return std::to_string(at.row) + ' ' + std::to_string(at.col); }

  static std::string line_of(std::string start, std::string_view text) {
    start += ' ';
    for (const char byte : text) start += byte == '\n' || byte == '\r' ? ' ' : byte;
    start += '\n';
    return start;
  }

  static std::string in_both_languages(const std::string& kind, std::string_view english,
                                       std::string_view korean) {
    return line_of(kind + " en", english) + line_of(kind + " ko", korean);
  }

  template <class T>
  void write_numbers(std::string_view kind, const Grid<T>& numbers) {
    if (!*this) return;
    for (std::size_t cell = 0; cell < numbers.size(); ++cell) {
      if (std::cmp_less(numbers[cell], 0)) continue;
      file_ << kind << ' ' << numbers[cell];
      end_with(numbers.point(cell));
    }
    file_.flush();
  }

  void end_with(Point cell) {
    file_ << ' ' << cell.row << ' ' << cell.col;
    if (cell.layer != 0) file_ << ' ' << cell.layer;
    file_ << '\n';
  }

  std::ofstream file_;
  detail::FrameLog frames_;
};

}  // namespace gridjudge
