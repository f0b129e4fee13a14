"""`explain` on inputs with lists, several grids, short rows or a fixed number of cases."""

import pytest

from test_explain import explain

SNAKE = r"""
#include <stdio.h>
int N, K, L, apple[102][102], body[102][102], rows[20000], cols[20000], head, tail, way;
int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
char turn[20000];
int main(void) {
  scanf("%d %d", &N, &K);
  for (int r, c; K--;) scanf("%d %d", &r, &c), apple[r][c] = 1;
  scanf("%d", &L);
  for (int at; L--;) scanf("%d", &at), scanf(" %c", &turn[at]);
  rows[0] = cols[0] = body[1][1] = 1;
  for (int second = 1;; second++) {
    int r = rows[head] + down[way], c = cols[head] + right[way];
    if (r < 1 || c < 1 || r > N || c > N || body[r][c]) return printf("%d\n", second), 0;
    if (!apple[r][c]) body[rows[tail]][cols[tail]] = 0, tail++;
    apple[r][c] = 0, body[r][c] = 1, head++, rows[head] = r, cols[head] = c;
    if (turn[second]) way = (way + (turn[second] == 'L' ? 3 : 1)) % 4;
  }
}
"""

DIE = r"""
#include <stdio.h>
int N, M, r, c, K, tile[20][20], top, bottom, east, west, north, south;
int down[] = {0, 0, 0, -1, 1}, right[] = {0, 1, -1, 0, 0};
void roll(int* from, int* to) { int old = top; top = *from, *from = bottom, bottom = *to, *to = old; }
int main(void) {
  scanf("%d %d %d %d %d", &N, &M, &r, &c, &K);
  for (int i = 0; i < N * M; i++) scanf("%d", &tile[i / M][i % M]);
  for (int d; K--;) {
    scanf("%d", &d);
    if (r + down[d] < 0 || c + right[d] < 0 || r + down[d] >= N || c + right[d] >= M) continue;
    r += down[d], c += right[d];
    if (d == 1) roll(&west, &east);
    if (d == 2) roll(&east, &west);
    if (d == 3) roll(&south, &north);
    if (d == 4) roll(&north, &south);
    if (tile[r][c]) bottom = tile[r][c], tile[r][c] = 0; else tile[r][c] = bottom;
    printf("%d\n", top);
  }
}
"""

HEADER = "format: 1\ntitle: T\nlimits: {time: 1s, memory: 256MiB}\nreference: {file: solve.c}\n"


def changed(program, old, new):
    assert old in program
    return program.replace(old, new)


def with_mistake(judge, spec, reference, old, new):
    """A problem whose reference is this program, and the program with one change."""
    judge.problem(HEADER + spec, "mine")
    judge.write("problems/mine/solve.c", reference)
    return "mine", judge.write("wrong.c", changed(reference, old, new))


@pytest.mark.parametrize("old, new, turns", [
    ("body[r][c]) return", "(body[r][c] && (r != rows[tail] || c != cols[tail]))) return", 3),
    ("apple[r][c] = 1", "apple[c][r] = 1", 3),
    ("r > N ||", "r > N || r > 99 ||", 1),
], ids=["tail leaves first", "apples transposed", "last row missing"])
def test_a_wrong_snake_gets_at_most_three_turns(judge, old, new, turns):
    record = explain(judge, "orchard-snake", judge.write("snake.c", changed(SNAKE, old, new)))
    lines = record["counterexample"]["input"].splitlines()
    apples = int(lines[1])
    assert int(lines[apples + 2]) == turns
    assert record["counterexample"]["size"]["items"] == apples + turns <= 7


@pytest.mark.parametrize("old, new, commands", [
    ("roll(&east, &west)", "roll(&west, &east)", 3),
    ("roll(&north, &south)", "roll(&east, &south)", 3),
    ("continue;", "break;", 2),
], ids=["west as east", "wrong face", "stops at an edge"])
def test_a_wrong_die_gets_at_most_three_commands(judge, old, new, commands):
    size = explain(judge, "copying-die", judge.write("die.c", changed(DIE, old, new)))["counterexample"]["size"]
    assert size["items"] == commands and size["cells"] <= 6


QUERIES = """
vars: {N: 1..500, Q: 1..100000}
input:
  - line: N Q
  - grid: {rows: N, cols: N, separator: " ", values: 0..9}
  - list:
      name: queries
      count: Q
      each: a b c d
      fields: {a: 1..N, b: 1..N, c: a..N, d: b..N}
      at: {row: a..c, col: b..d, base: 1}
samples: [{input: "1 1\\n5\\n1 1 1 1\\n", output: "5"}]
tests: [{family: weights, size: max, lists: {queries: {length: max, style: wide}}}]
"""
SUMS = r"""
#include <stdio.h>
int N, Q, sum[501][501];
volatile int cell[501][501];
int main(void) {
  scanf("%d %d", &N, &Q);
  for (int r = 1; r <= N; r++)
    for (int c = 1, v; c <= N; c++)
      scanf("%d", &v), cell[r][c] = v, sum[r][c] = v + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
  for (int a, b, c, d; Q--;) {
    scanf("%d %d %d %d", &a, &b, &c, &d);
    int total = sum[c][d] - sum[a - 1][d] - sum[c][b - 1] + sum[a - 1][b - 1];
    printf("%d\n", total);
  }
}
"""


def test_summing_each_query_cell_by_cell_is_timed_with_the_items_and_with_the_cells(judge):
    problem, name = with_mistake(
        judge, QUERIES, SUMS, "sum[c][d] - sum[a - 1][d] - sum[c][b - 1] + sum[a - 1][b - 1];",
        "0; for (int i = a; i <= c; i++) for (int j = b; j <= d; j++) total += cell[i][j];")
    record = explain(judge, problem, name)
    assert record["counterexample"]["verdict"] == "TLE" and record["diagnosis"] is None
    with_items, with_cells = record["scaling"]["with_items"], record["scaling"]["with_cells"]
    assert with_items["cells"] == 1 and with_items["items"] == 4 and with_items["time"] > 1.5
    assert with_cells["items"] == 1 and with_cells["cells"] > 3.5 and with_cells["time"] > 1.5


NO_GRID = """
vars: {N: 1..2000}
input: [line: N, list: {name: numbers, count: N, each: n, fields: {n: 1..9}, layout: line}]
samples: [{input: "2\\n1 2\\n", output: "3"}]
tests: [{lists: {numbers: {length: max}}}]
"""
TOTAL = r"""
#include <stdio.h>
int N, n, total;
int main(void) {
  scanf("%d", &N);
  for (int i = 0; i < N; i++) scanf("%d", &n), total += n;
  printf("%d\n", total);
}
"""


def test_a_failure_that_needs_a_long_list_gets_its_exact_length(judge):
    record = explain(judge, *with_mistake(judge, NO_GRID, TOTAL, "i < N;", "i < N && i < 1000;"))
    assert record["counterexample"]["size"] == {"cases": 1, "cells": 0, "items": 1001}
    assert [run["items"] for run in record["scaling"]["runs"][-2:]] == [1000, 1001]


TEN_CASES = """
cases: {count: 10, count_line: false, label: "{case}"}
input: [grid: {rows: 8, cols: 8, separator: "", cells: {"0": free, "1": wall}}]
tests: [{family: random, size: max}]
"""
WALLS = r"""
#include <stdio.h>
int number, walls;
char row[9];
int main(void) {
  while (scanf("%d", &number) == 1) {
    walls = 0;
    for (int r = 0; r < 8; r++) {
      scanf("%s", row);
      for (int c = 0; c < 8; c++) walls += row[c] == '1';
    }
    printf("#%d %d\n", number, walls);
  }
}
"""


def test_of_ten_cases_only_the_failing_one_is_shown(judge):
    problem, name = with_mistake(judge, TEN_CASES, WALLS, "c < 8;", "c < 7;")
    found = explain(judge, problem, name)["counterexample"]
    assert found["failing_case"] == 1 and found["size"]["cases"] == 10
    wrong = [line for line in found["expected"].splitlines() if line not in found["actual"].splitlines()]
    assert wrong == ["#1 1"]
    report = judge("explain", problem, name, "--no-fix", "--budget", "10m").out
    assert "8×8, in case 1 of 10" in report and "input (only case 1 of 10)" in report
    assert report.count("00000000\n") == 7


def test_state_that_is_kept_between_ten_cases_is_named(judge):
    record = explain(judge, *with_mistake(judge, TEN_CASES, WALLS, "walls = 0;", ""))
    assert record["counterexample"]["failing_case"] == 2
    assert record["diagnosis"]["mistake"] == "stale-state"
