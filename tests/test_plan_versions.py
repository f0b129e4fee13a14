"""The bounds that the default plan reaches, and the versions of the test plan."""

import pytest

HEAD = """
format: 1
title: T
limits: {time: 1s, memory: 256MiB}
"""
FISH = HEAD + """vars: {N: 1..9}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": free, 1..6: fish}}
reference: {use: components, of: fish, moves: orthogonal, report: count}
tests: [{family: weights, size: 9}]
"""
CHEESE = HEAD + """vars: {N: 1..30, M: 1..30}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {".": free, "#": wall, c: cheese}, markers: {cheese: 1..N*M}}
reference: {use: spread, from: cheese, through: free, moves: orthogonal, report: reached}
"""
OLD_LOCK = "format: 1\nfamilies: {}\ntests: []\ncatches: {}\n"


def inputs(judge, spec):
    result = judge("problem", "tests", judge.problem(spec), "--out", "out", "--json")
    assert result.status == 0, result
    return [(judge.workspace / "out" / f"{test['name']}.in").read_text() for test in result.json["tests"]]


def verified(judge, spec, *options):
    return " ".join(judge("problem", "verify", judge.problem(spec), *(options or ["--quick"])).out.split())


def test_a_locked_problem_keeps_a_run_as_a_word_and_fails_until_it_is_moved_on(judge):
    judge.write("problems/mine/problem.lock", OLD_LOCK)
    assert "1..6" in inputs(judge, FISH)[0]
    report = verified(judge, FISH, "--update-lock")
    assert "failed verification" in report and 'contain "1..6" as one word' in report
    assert "mine: passed all checks" in verified(judge, FISH, "--update-lock", "--new-plan")
    assert "1..6" not in inputs(judge, FISH)[0]


def test_the_default_plan_covers_a_markers_range(judge):
    counts = {text.count("c") for text in inputs(judge, CHEESE)}
    assert {1, 900} <= counts and any(100 < count < 800 for count in counts)
    assert "the tests reach every bound" in verified(judge, CHEESE)


@pytest.mark.parametrize("has_border", [False, True])
def test_a_marker_leaves_room_for_the_others(judge, has_border):
    spec = CHEESE.replace("c: cheese}", "c: cheese, S: start}").replace("1..N*M}", "1..N*M, start: 1}")
    if has_border:
        spec = spec.replace("1..30", "4..30").replace("markers:", "border: wall, markers:")
    assert max(text.count("c") for text in inputs(judge, spec)) == (28 * 28 if has_border else 900) - 1
    assert "the tests reach every bound" in verified(judge, spec)


def test_only_the_setter_moves_a_locked_problem_to_a_newer_plan(judge):
    lock = judge.workspace / judge.write("problems/mine/problem.lock", OLD_LOCK)
    report = verified(judge, CHEESE, "--update-lock")
    assert "--new-plan" in report and "count(cheese) does not reach its bound of 900" in report
    assert max(text.count("c") for text in inputs(judge, CHEESE)) <= 10 and "plan:" not in lock.read_text()
    assert judge("problem", "verify", "mine", "--new-plan").status == 2

    verified(judge, CHEESE, "--update-lock", "--new-plan")
    report = verified(judge, CHEESE)
    assert "\nplan: 3\n" in lock.read_text() and "--new-plan" not in report and "matches problem.lock" in report

    lock.write_text(lock.read_text().replace("plan: 3", "plan: 99"))
    assert 'problem.lock:3:1: the test plan has version "99"' in judge("problem", "show", "mine").err


BOARD = HEAD + """vars: {N: 1..30, M: 1..30}
input:
  - line: N M r c
  - grid: {rows: N, cols: M, separator: "", cells: {".": free, "#": wall}}
points: {start: {row: r, col: c}}
reference: {use: area, from: start, through: free, moves: orthogonal}
"""


def test_a_bound_that_is_only_nearly_reached_is_not_said_to_be_reached(judge):
    assert "or come within 10% of it" in verified(judge, BOARD + "require: [N*M <= 887]")


def test_an_input_that_is_given_to_two_subtasks_counts_in_both(judge):
    spec = BOARD + """subtasks: [{name: a, points: 1}, {name: b, points: 1}]
tests: [{input: "1 1 0 0\\n.", subtasks: a}, {input: "1 1 0 0\\n.", subtasks: b}]
"""
    assert 'the subtask "b" has 1 tests' in verified(judge, spec)
