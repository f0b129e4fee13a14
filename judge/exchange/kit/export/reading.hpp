// Reads the cases of a grid problem strictly: one space between words, one newline after each line, and each
// number in its shortest form. Every error is thrown as std::runtime_error.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "testset/builtins/portable/cells.hpp"

namespace builtins = judge::builtins;

namespace kit {

using builtins::Cells;
using builtins::Position;

using Number = long long;

[[noreturn]] inline void fail(const std::string& what) { throw std::runtime_error(what); }

inline void require(bool holds, const char* what) {
  if (!holds) fail(std::string("this does not hold: ") + what);
}

inline Number within(const char* name, Number value, Number low, Number high) {
  if (value >= low && value <= high) return value;
  fail(name + (" is " + std::to_string(value)) + ", but must be in " + std::to_string(low) + ".." +
       std::to_string(high));
}

inline Number plus(Number a, Number b) {
  require(!__builtin_add_overflow(a, b, &a), "a sum fits in 64 bits");
  return a;
}

inline Number minus(Number a, Number b) {
  require(!__builtin_sub_overflow(a, b, &a), "a difference fits in 64 bits");
  return a;
}

inline Number times(Number a, Number b) {
  require(!__builtin_mul_overflow(a, b, &a), "a product fits in 64 bits");
  return a;
}

// Rounded down.
inline Number quotient(Number a, Number b) {
  require(b != 0 && !(a == LLONG_MIN && b == -1), "a quotient exists");
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

inline Number modulo(Number a, Number b) { return quotient(a, b) == a / b ? a % b : a % b + b; }
inline Number magnitude(Number a) { return a < 0 ? minus(0, a) : a; }

struct Board {
  Position sides{};
  std::vector<int> cells;
  std::vector<Number> row_lengths;  // as they were read

  void resize(Number rows, Number cols, Number layers) {
    sides = {static_cast<int>(rows), static_cast<int>(cols), static_cast<int>(layers)};
    cells.assign(static_cast<std::size_t>(rows * cols * layers), 0);
  }

  bool contains(Position position) const {
    return position[0] >= 0 && position[0] < sides[0] && position[1] >= 0 && position[1] < sides[1] &&
           position[2] >= 0 && position[2] < sides[2];
  }

  std::size_t index(Position position) const {
    return static_cast<std::size_t>((position[2] * sides[0] + position[0]) * sides[1] + position[1]);
  }

  Position position_at(std::size_t index) const {
    const int number = static_cast<int>(index);
    return {number / sides[1] % sides[0], number % sides[1], number / sides[1] / sides[0]};
  }

  int at(Position position) const { return cells[index(position)]; }
  Number count(const Cells& kinds) const { return std::count_if(cells.begin(), cells.end(), kinds); }

  Position point(const char* name, Number base, Number row, Number col, Number layer) const {
    const std::array<Number, 3> given{row, col, layer};
    Position position{};
    for (std::size_t axis = 0; axis < 3; ++axis)
      position[axis] = static_cast<int>(within(name, given[axis], base, sides[axis] - 1 + base) - base);
    return position;
  }

  Position only(const Cells& kinds) const {
    require(count(kinds) == 1, "a role that stands for a point is on exactly one cell");
    return position_at(
        static_cast<std::size_t>(std::find_if(cells.begin(), cells.end(), kinds) - cells.begin()));
  }
};

// A list's items, with their fields in the order in which the spec declares them.
struct List {
  std::size_t width = 1;
  std::vector<Number> values;

  std::size_t size() const { return values.size() / width; }
  const Number* operator[](std::size_t index) const { return &values[index * width]; }
};

using Words = std::vector<std::string_view>;

struct Field {
  std::size_t index;  // in an item
  Words words;        // empty for a number
};

enum class Layout { lines, line, joined };

// The white space of a grid that is printed row by row.
struct Spacing {
  bool space_between_cells;
  bool empty_line_after_layer;
};

// The main grid and the other parts of a case, except its variables.
struct Parts : Board {
  std::vector<std::vector<Board>> other_grids;  // the copies of each
  std::vector<List> lists;
};

inline std::string contents_of(std::FILE* file) {
  if (file == nullptr) fail("a file cannot be opened");
  std::string text;
  std::array<char, 65536> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file))
    text.append(block.data(), size);
  return text;
}

class Reader {
 public:
  explicit Reader(std::FILE* file) : text_(contents_of(file)) {}

  bool at_end() const { return next_ == text_.size(); }

  // The line number of the last word that was read.
  Number line() const { return 1 + std::count(text_.data(), text_.data() + last_, '\n'); }

  bool take(std::string_view text) {
    if (text_.compare(next_, text.size(), text) != 0) return false;
    next_ += text.size();
    return true;
  }

  void expect_end() {
    last_ = next_;
    if (!at_end()) fail("expected the end of the input");
  }

  // Also reads the space or newline that must follow the number.
  Number number(char after) { return number_in(word(after)); }

  // The position of the word in `known`.
  Number choice(char after, const Words& known) { return value_of(word(after), known); }

  // With these two, a row may be shorter than the board.
  void numbers(Board& board, Spacing spacing, Number low, Number high) {
    rows(board, spacing, [&](std::string_view cell) { return within("a cell", number_in(cell), low, high); });
  }

  void symbols(Board& board, Spacing spacing, const Words& known) {
    rows(board, spacing, [&](std::string_view cell) { return value_of(cell, known); });
  }

  // `fields` are in the order of the input.
  List list(Layout layout, Number fewest, Number most, const std::vector<Field>& fields) {
    List items{fields.size(), {}};
    for (Number lines = layout == Layout::lines ? most : 1; lines > 0; --lines) {
      const Words words = words_of_line(layout != Layout::joined);
      if (layout == Layout::lines ? words.size() != fields.size() : words.size() % fields.size() != 0)
        fail("an item has the wrong number of fields");
      const std::size_t start = items.values.size();
      items.values.resize(start + words.size());
      for (std::size_t i = 0; i < words.size(); ++i) {
        const Field& field = fields[i % fields.size()];
        items.values[start + i - i % fields.size() + field.index] = value_of(words[i], field.words);
      }
    }
    within("the number of items", static_cast<Number>(items.size()), fewest, most);
    return items;
  }

  // Reads lines of coordinates, in the order of `axes`, and sets their cells to 1.
  void listing(Board& board, Number count, const std::vector<std::size_t>& axes, Number base) {
    for (; count > 0; --count) {
      std::array<Number, 3> given{base, base, base};
      for (const std::size_t axis : axes) given[axis] = number(axis == axes.back() ? '\n' : ' ');
      const Position position = board.point("a coordinate", base, given[0], given[1], given[2]);
      if (std::exchange(board.cells[board.index(position)], 1) == 1) fail("a cell is listed twice");
    }
  }

 private:
  std::string_view word(char after) {
    last_ = next_;
    while (!at_end() && text_[next_] > ' ') ++next_;
    if (next_ == last_) fail(at_end() ? "the input ends early" : "expected a word");
    if (at_end() || text_[next_] != after) fail(after == ' ' ? "expected a space" : "expected a newline");
    return {text_.data() + last_, next_++ - last_};
  }

  static Number number_in(std::string_view text) {
    Number value = 0;
    if (!builtins::parse_number(text, value))
      fail("expected a whole number, with no plus sign or leading zero");
    return value;
  }

  static Number value_of(std::string_view text, const Words& known) {
    if (known.empty()) return number_in(text);
    const auto found = std::find(known.begin(), known.end(), text);
    if (found == known.end()) fail("a word or a cell is none of those that are allowed");
    return found - known.begin();
  }

  // If the line is not `spaced`, each character is a word.
  Words words_of_line(bool spaced) {
    last_ = next_;
    const std::size_t end = text_.find('\n', next_);
    if (end == std::string::npos) fail(at_end() ? "the input ends early" : "expected a newline");
    const std::string_view line = std::string_view(text_).substr(last_, end - last_);
    next_ = end + 1;
    if (spaced && !line.empty() && line.back() == ' ') fail("a line ends with a space");
    Words words;
    for (std::size_t start = 0; start < line.size(); start += words.back().size() + (spaced ? 1 : 0))
      words.push_back(line.substr(start, spaced ? line.find(' ', start) - start : 1));
    return words;
  }

  template <class Convert>
  void rows(Board& board, Spacing spacing, const Convert& convert) {
    const auto cols = static_cast<std::size_t>(board.sides[1]);
    const std::size_t layer_size = cols * static_cast<std::size_t>(board.sides[0]);
    for (std::size_t start = 0; start < board.cells.size(); start += cols) {
      const Words row = words_of_line(spacing.space_between_cells);
      board.row_lengths.push_back(
          within("the length of a row", static_cast<Number>(row.size()), 1, board.sides[1]));
      for (std::size_t col = 0; col < row.size(); ++col)
        board.cells[start + col] = static_cast<int>(convert(row[col]));
      if (spacing.empty_line_after_layer && (start + cols) % layer_size == 0 && !words_of_line(false).empty())
        fail("expected an empty line after a layer");
    }
  }

  std::string text_;
  std::size_t next_ = 0;
  std::size_t last_ = 0;
};

inline void require_whole_rows(const Board& board) {
  for (const Number length : board.row_lengths)
    within("the length of a row", length, board.sides[1], board.sides[1]);
}

struct Framing {
  enum Kind { single, count_first, sentinel, end_of_file, fixed } kind;
  Number fewest;
  Number most;
  Number most_cells;
  Number most_items;
  std::string_view last_line;
  Words label;  // the pieces of the line before each case, between which its number goes
};

inline void read_label(Reader& in, const Words& pieces, Number number) {
  std::string line;
  for (std::size_t i = 0; i < pieces.size(); ++i)
    line.append(i == 0 ? "" : std::to_string(number)).append(pieces[i]);
  require(in.take(line), "a case starts with its label");
}

template <class Case, class Visit>
void for_each_case(Reader& in, const Framing& framing, Case (*read_case)(Reader&), const Visit& visit) {
  const Number declared = framing.kind == Framing::count_first ? in.number('\n') : framing.fewest;
  Number items = 0;
  Number cases = 0;
  Number cells = 0;
  while (framing.kind == Framing::sentinel      ? !in.take(framing.last_line)
         : framing.kind == Framing::end_of_file ? !in.at_end()
                                                : cases < declared) {
    within("the number of cases", ++cases, 1, framing.most);
    read_label(in, framing.label, cases);
    Case one = read_case(in);
    cells += static_cast<Number>(one.cells.size());
    for (const std::vector<Board>& copies : one.other_grids) {
      for (const Board& copy : copies) cells += static_cast<Number>(copy.cells.size());
    }
    for (const List& list : one.lists) items += static_cast<Number>(list.size());
    within("the number of items in all cases", items, 0, framing.most_items);
    within("the number of cells in all cases", cells, 0, framing.most_cells);
    visit(one);
  }
  within("the number of cases", cases, framing.fewest, framing.most);
  in.expect_end();
}

}  // namespace kit
