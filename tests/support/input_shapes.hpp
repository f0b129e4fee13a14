// A spec for each shape of input in docs/inputs.md, for tests of properties that hold for all of them.
#pragma once

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "support/specs.hpp"

namespace judge {

struct InputShape {
  std::string name;
  std::string yaml;  // the keys that describe the input

  friend std::ostream& operator<<(std::ostream& out, const InputShape& shape) { return out << shape.name; }
};

// Adds a reference program, which is never run.
inline Problem problem_with_program(const std::string& yaml) {
  return problem_from_whole(
      yaml + "\nreference: {file: solve.py}\nformat: 1\ntitle: T\nlimits: {time: 1s, memory: 64MiB}\n",
      {{"solve.py", "print(0)\n"}});
}

inline const std::vector<InputShape> input_shapes{{"snake", R"(
vars: {N: 2..30, K: 0..100, L: 1..100}
input:
  - line: N
  - board: {rows: N, cols: N}
  - line: K
  - list: {name: apples, count: K, each: r c, fields: {r: 1..N, c: 1..N}, distinct: r c, require: r + c > 2, at: {row: r, col: c, base: 1}}
  - line: L
  - list: {name: turns, count: L, each: t way, fields: {t: 1..10000, way: [L, D]}, rising: t})"},
                                                  {"dice", R"(
vars: {R: 1..12, C: 1..12, K: 1..300, d: [N, E, S, W]}
input:
  - line: R C r c d K
  - grid: {rows: R, cols: C, separator: " ", values: 0..9}
  - list: {name: moves, count: K, each: m, fields: {m: 1..4}, layout: line}
points:
  die: {row: r, col: c, cell: 0, heading: {d: [up, right, down, left]}})"},
                                                  {"queries", R"(
vars: {R: 1..20, C: 1..20, Q: 1..500}
input:
  - line: R C Q
  - grid: {rows: R, cols: C, separator: " ", values: 0..99}
  - list:
      name: queries
      count: Q
      each: r1 c1 r2 c2 how
      fields: {r1: 1..R, c1: 1..C, r2: r1..R, c2: c1..C, how: [sum, max]}
      at: {row: r1..r2, col: c1..c2, base: 1}
subtasks:
  - {name: few, points: 1, vars: {Q: 1..7}}
  - {name: all, points: 1})"},
                                                  {"corners", R"(
vars: {R: 1..20, C: 1..20, K: 1..50}
input:
  - line: R C K
  - board: {rows: R, cols: C}
  - list:
      name: sheets
      count: K
      each: x1 y1 x2 y2
      fields: {x1: 0..C, y1: 0..R, x2: x1+1..C, y2: y1+1..R}
      at: {row: R-y2..R-y1-1, col: x1..x2-1})"},
                                                  {"robots", R"(
vars: {R: 2..15, C: 2..15, K: 0..300, M: 0..K}
input:
  - line: R C K M
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
  - list:
      name: robots
      count: K
      each: r c d
      fields: {r: 1..1000, c: 1..1000, d: [U, D, L, R]}
      distinct: r c
      at: {row: r, col: c, base: 1, cell: free, heading: {d: [up, down, left, right]}}
  - list: {name: speeds, count: K, each: s, fields: {s: -1000000000000..1000000000000}, layout: line}
  - list: {name: orders, count: M, each: who, fields: {who: 1..K}, distinct: who})"},
                                                  {"no_grid", R"(
vars: {N: 1..200, Q: 1..200, T: 1..1000}
input:
  - line: N Q T
  - list: {name: order, count: N, each: p, fields: {p: 1..N}, distinct: p, layout: line}
  - list: {name: spans, count: Q, each: a b c, fields: {a: 0..T, b: a..T, c: -T..T}, rising: {field: b, strictly: false}, require: a + c == b}
  - list: {name: path, count: 1..50, each: step, fields: {step: [U, D, L, R]}, layout: joined}
require: [N * Q <= 5000])"},
                                                  {"only_lines", R"(
vars: {A: 1..1000, B: A..1000, how: [add, multiply]}
input:
  - line: A B how)"},
                                                  {"count_is_side", R"(
vars: {N: 1..20}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", cells: {".": free, "#": wall}}
  - list: {name: rooks, count: N, each: t r, fields: {t: 1..2*N, r: 0..N-1}, distinct: r, rising: t, require: t % 2 == 0})"},
                                                  {"grids", R"(
vars: {R: 1..12, C: 1..12, H: 1..9, K: 0..20}
input:
  - line: R C H K
  - grid: {name: base, rows: R, cols: C, separator: " ", values: -100..100}
  - grid: {name: mask, rows: C, cols: H, separator: "", cells: {".": free, "#": wall, S: start}, markers: {start: 1}}
  - grid: {name: stamps, count: K, rows: 1..5, cols: 1..5, separator: " ", values: 1..12, distinct: true})"},
                                                  {"only_copies", R"(
vars: {K: 1..10, N: 3..8}
input:
  - line: K N
  - grid: {name: tiles, count: K, rows: N, cols: N, separator: "", cells: {x: rock, o: sand}, border: rock})"},
                                                  {"decks", R"(
cases: {count: 1..5, until: "0 0 0"}
vars: {L: 1..6, R: 1..6, C: 2..6}
input:
  - line: L R C
  - grid: {rows: R, cols: C, layers: L, separator: "", empty_line_after_layer: true,
           cells: {".": free, "#": wall, S: start}, markers: {start: 1}})"},
                                                  {"widest_numbers", R"(
vars: {R: 1..12, C: 1..12}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", values: -2147483648..2147483647})"},
                                                  {"ragged", R"(
input:
  - grid: {rows: 5, cols: 15, row_length: 1..15, separator: "", cells: a..z})"},
                                                  {"triangle", R"(
vars: {N: 1..20}
input:
  - line: N
  - grid: {rows: N, cols: N, row_length: row+1, separator: " ", values: 0..99})"},
                                                  {"bingo", R"(
vars: {N: 1..9}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", values: 1..25, distinct: true}
  - list: {name: calls, count: 25, each: n, fields: {n: 1..25}, distinct: n, layout: line}
points:
  first: {row: 0, col: 0, cell: 1})"},
                                                  {"purifier", R"(
vars: {R: 6..15, C: 6..15, T: 1..1000}
input:
  - line: R C T
  - grid: {rows: R, cols: C, separator: " ", values: -1..1000, markers: {"-1": {count: 1, shape: 2x1, row: 2..R-3, col: 0}}})"},
                                                  {"ships", R"(
vars: {R: 4..15, C: 4..15}
input:
  - line: R C r c
  - grid:
      rows: R
      cols: C
      separator: ""
      cells: {".": free, "#": wall, B: ship, S: start, G: goal}
      markers: {start: {count: 1, row: 0}, ship: {count: 1..20, shape: 2x2, row: 1..R-1}, goal: 1}
points:
  from: {row: r, col: c, cell: start})"},
                                                  {"fixed_cases", R"(
cases: {count: 3, count_line: false, label: "#{case}", total_items: 90}
vars: {N: 1..8, K: 1..80}
input:
  - line: N K
  - grid: {rows: N, cols: N, separator: "", values: 0..9}
  - list: {name: picks, count: K, each: r c, fields: {r: 0..N-1, c: 0..N-1}, at: {row: r, col: c}})"},
                                                  {"many_cases", R"(
cases: {count: 1..40, total_items: 500}
vars: {R: 1..6, C: 1..6, S: 0..36, K: 1..400}
input:
  - line: R C S K
  - sparse: {rows: R, cols: C, count: S, each: row col, listed: tree, rest: soil}
  - list: {name: times, count: K, each: t, fields: {t: 1..300}, rising: t, layout: line})"}};

inline const std::string& input_shape(const std::string& name) {
  return std::ranges::find(input_shapes, name, &InputShape::name)->yaml;
}

}  // namespace judge
