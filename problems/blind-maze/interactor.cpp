// Walks a solution through the cave. Kattis protocol: the arguments are the input, the answer and a folder
// for feedback.
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace {

using gridjudge::Drawing;
using gridjudge::Grid;
using gridjudge::Point;

constexpr int accepted = 42;
constexpr int rejected = 43;
constexpr std::string_view letters = "UDLR";  // in the order of Moves::orthogonal()

// The solution's next line that is not blank, trimmed; empty at the end of its output. Reading stops early
// on a flood, with or without line breaks, and what is returned then is not a legal move.
std::string next_line() {
  constexpr int most_bytes = 1000;
  constexpr std::string_view blank = " \t\r\n";
  std::string line;
  char byte = 0;
  for (int count = 0; std::cin.get(byte); ++count) {
    if (count == most_bytes) return line + "...";
    if (byte == '\n' && !line.empty()) break;
    if (!line.empty() || blank.find(byte) == std::string_view::npos) line += byte;
  }
  line.erase(line.find_last_not_of(blank) + 1);
  return line;
}

// The start of a line, safe to show on a terminal.
std::string excerpt(const std::string& line) {
  constexpr std::size_t most_shown = 30;
  if (line == "...") return "a long run of white space";
  std::string shown = line.substr(0, most_shown);
  for (char& byte : shown) {
    if (byte < ' ' || byte > '~') byte = '?';
  }
  return '"' + shown + (line.size() > most_shown ? "...\"" : "\"");
}

// What is wrong with the solution's walk, if anything. The walk is drawn as it goes, since the interactor may
// be killed while it waits for a solution that hangs.
std::optional<std::string> find_fault(const Grid<char>& cave, Point at, Drawing& drawing) {
  const auto moves = gridjudge::Moves::orthogonal();
  const auto seen = [&](Point cell) {
    if (!cave.contains(cell)) return '#';
    return cave[cell] == 'S' ? '.' : cave[cell];
  };
  const int budget = 2 * cave.rows() * cave.cols();

  drawing.route({at});
  std::cout << cave.rows() << ' ' << cave.cols() << '\n';
  for (int move = 1; move <= budget; ++move) {
    std::string view;
    for (const Point offset : moves.offsets()) view += seen(at + offset);
    std::cout << view << '\n' << std::flush;

    const std::string line = next_line();
    const auto fault = [&](const std::string& what) {
      std::ostringstream text;
      text << "Move " << move << ", after the view \"" << view << "\": " << what;
      return text.str();
    };
    if (line.empty()) return fault("the output ended before the exit was reached.");
    const std::size_t way = line.size() == 1 ? letters.find(line[0]) : std::string_view::npos;
    if (way == std::string_view::npos) {
      return fault("expected a line with one of U, D, L and R, found " + excerpt(line) + ".");
    }

    at = at + moves.offsets()[way];
    if (view[way] == '#') {
      if (cave.contains(at)) drawing.mark(at);
      return fault(line + " runs into rock. A view lists up, down, left, right.");
    }
    if (drawing) drawing.route({at});
    if (cave[at] == 'E') {
      std::cout << "OUT\n" << std::flush;
      const std::string extra = next_line();
      if (extra.empty()) return std::nullopt;
      return "Move " + std::to_string(move) + " reached the exit, but the program went on to print " +
             excerpt(extra) + ".";
    }
  }
  return "All " + std::to_string(budget) + " moves were used without reaching the exit.";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) {
    std::cerr << "usage: interactor INPUT ANSWER FEEDBACK_FOLDER\n";
    return 1;
  }
  // A solution may end without reading the last line.
  std::signal(SIGPIPE, SIG_IGN);

  std::ifstream input(argv[1]);
  gridjudge::Shape shape;
  input >> shape.rows >> shape.cols;
  Grid<char> cave(shape);
  Point start;
  for (std::size_t i = 0; i < cave.size(); ++i) {
    input >> cave[i];
    if (cave[i] == 'S') start = cave.point(i);
  }
  if (!input) {
    std::cerr << "cannot read the cave\n";
    return 1;
  }

  Drawing drawing;
  drawing.says(
      "The arrows are the program's walk from the start. If it ran into rock inside the grid, that rock is "
      "in brackets.",
      "화살표는 프로그램이 출발 칸에서부터 움직인 길입니다. 격자 안의 바위에 부딪혔다면 그 바위를 대괄호로 "
      "표시합니다.");
  const std::optional<std::string> fault = find_fault(cave, start, drawing);
  if (!fault) return accepted;
  std::ofstream(std::filesystem::path(argv[3]) / "judgemessage.txt") << *fault << '\n';
  return rejected;
}
