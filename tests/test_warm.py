"""Warm runs in `explain`. judge/grading/warm_solution_test.cpp tests the runners themselves."""

import pytest

SPEC = """
format: 1
title: Walls
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..9, C: 1..9}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
reference: {use: components, of: wall, moves: orthogonal, report: count}
samples: [{input: "1 2\\n.#\\n", output: "1"}]
tests: [{family: random, size: max}]
"""

# Only a warm run has the variable.
COUNT = """
import os
is_warm = "GRIDJUDGE_SETTING" in os.environ
rows, cols = map(int, input().split())
walls = {(row, col) for row in range(rows) for col, cell in enumerate(input()) if cell == "#"}
count = 0
while walls:
    count += 1
    todo = [walls.pop()]
    for row, col in todo:
        near = walls & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        walls -= near
        todo += near
"""


def explain(judge, last_lines):
    file = judge.write("count.py", COUNT + last_lines)
    result = judge("explain", judge.problem(SPEC), file, "--json", "--no-fix", "--verbose")
    assert "started a warm runner" in result.err
    return result.json["counterexample"], "a fresh run had another result" in result.err


def test_the_search_is_warm_and_what_is_shown_is_fresh(boxed):
    found, was_misled = explain(boxed, "os.write(2, b'warm' if is_warm else b'fresh'); print(min(count, 1))")
    assert (found["size"]["cells"], found["actual"], found["stderr"], was_misled) == (3, "1\n", "fresh", False)


@pytest.mark.parametrize("when_warm", ["count", "min(count, 1) - (count == 1)",
                                       "'x' * 2**21 if rows < 3 else min(count, 1)"])
def test_warm_runs_that_pass_or_fail_wrongly_change_nothing(judge, when_warm):
    found, was_misled = explain(judge, f"print(({when_warm}) if is_warm else min(count, 1))")
    assert (found["size"]["cells"], found["actual"], found["deterministic"], was_misled) == (3, "1\n", True, True)
