"""Problems whose solution is a function, through the commands and the server."""

import json

import pytest

from contest_helpers import opened_club, refusal
from harness import notes, words

BEDS = {
    "format": 1, "title": "Beds", "limits": {"time": "10s", "memory": "256MiB"}, "vars": {"R": "1..4", "C": "1..4"},
    "input": [{"line": "R C"}, {"grid": {"name": "field", "rows": "R", "cols": "C", "separator": "",
                                         "cells": {".": "soil", "#": "plant"}}}],
    "function": {"convention": "programmers", "signature": "int[] solution(string[] field)"},
    "reference": {"use": "components", "of": "plant", "moves": "orthogonal", "report": "sizes"},
    "samples": [{"input": '["##.#"]', "output": "[1, 2]"}],
    "tests": [{"input": '["."]'}, {"input": 'field = ["#.", "##", ".#", "#."]'}],
}
# It is right only if the field has one row.
BY_ROWS = """
def solution(field):
    print("rows:", *field)
    return sorted(len(bed) for row in field for bed in row.split(".") if bed)
"""


def beds(judge, **changes):
    return judge.problem(json.dumps({**BEDS, **changes}))


def test_a_run_is_shown_as_a_call_that_can_be_given_back(judge):
    problem, file = beds(judge), judge.write("a.py", BY_ROWS)
    sample, = judge("run", problem, file, "--json").json["tests"]
    assert [sample[key] for key in ("verdict", "call", "expected_value", "returned_value", "printed")] == [
        "AC", 'solution(["##.#"])', "[1, 2]", "[1, 2]", "rows: ##.#\n"]
    shown = judge("run", problem, file, "--input", "-", stdin=b'solution(["#", "#"])')
    assert shown.status == 1 and '\nsolution(["#", "#"])\n' in shown.out
    assert all(text in shown.out for text in ("length of 1, found 2", "expected  [2]", "returned  [1, 1]", "rows: # #"))
    assert judge("problem", "answer", problem, "-", stdin=b'[".."]').out == "[]\n"
    assert '-:1:9: "x" is not a cell' in judge("run", problem, file, "--input", "-", stdin=b'["..",".x"]').err


def test_a_counterexample_is_saved_as_a_call(judge):
    problem, file = beds(judge), judge.write("a.py", BY_ROWS)
    found = judge("explain", problem, file, "--json", "--save", "call.txt", "--budget", "10m").json["counterexample"]
    assert (found["call"], found["expected_value"], found["returned_value"]) == (
        'solution(["#", "#"])', "[2]", "[1, 1]")
    assert (judge.workspace / "call.txt").read_text() == found["call"] + "\n"


def test_the_starter_code_runs_and_other_languages_are_refused(judge):
    problem = beds(judge)
    starter = judge("problem", "starter", problem, "python").out
    assert notes(judge.grade("a.py", starter, problem=problem)) == ["check.list_length"]
    refused = judge.grade("a.c", "int main() {}", problem=problem)
    assert refused["verdict"] == "CE" and "cannot call a function in C" in refused["compile_log"]
    assert judge("problem", "starter", problem, "c").status == 2


def test_a_changed_key_is_not_hidden_by_the_cache(judge):
    def verdict(function):
        problem = beds(judge, samples=[], tests=[{"input": "1 4\n##.#"}], function=function)
        source = "def solution(field):\n    return [2, 1] if field == ['##.#'] else []"
        return judge.grade("a.py", source, problem=problem)["verdict"]

    any_order = {**BEDS["function"], "any_order": True}
    cells = {**any_order, "signature": "int[] solution(char[][] field)"}
    assert [verdict(function) for function in (BEDS["function"], any_order, cells)] == ["WA", "AC", "WA"]


def test_a_grid_that_is_changed_in_place_is_compared_cell_by_cell(judge):
    problem = beds(
        judge, function={"convention": "leetcode", "signature": "void clear(char[][] field)", "changes": "field"},
        points={"start": {"row": 0, "col": 0}}, samples=[{"input": '[["#", "#"]]', "output": '[[".", "."]]'}],
        reference={"use": "flood_fill", "from": "start", "moves": "orthogonal", "paint": "."}, tests=[])
    source = "class Solution:\n    def clear(self, field):\n        field[0][0] = '.'\n"
    assert words(judge.grade("a.py", source, problem=problem)) == (
        'field[0][1] (row 0, column 1): expected ".", found "#".')
    assert judge.grade("a.py", source + "        field[0][1] = '.'\n", problem=problem)["verdict"] == "AC"


def test_a_checker_program_gets_the_returned_value_as_text(judge):
    judge.write("problems/mine/check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '7 8\\n')")
    problem = beds(judge, checker={"file": "check.py", "protocol": "testlib"}, tests=[])
    for result, verdict in ("[7, 8]", "AC"), ("[1, 2]", "WA"):
        source = f"def solution(field):\n    print(7, 8)\n    return {result}"
        assert judge.grade("a.py", source, problem=problem)["verdict"] == verdict


@pytest.mark.parametrize("signature, fault", [
    ("bool solution(string[] field)", "an answer is not a result of the function: expected a result of type bool"),
    ("double[] solution(string[] field)", "needs a tolerance"),
])
def test_a_reference_that_does_not_suit_the_result_is_the_specs_fault(judge, signature, fault):
    problem = beds(judge, function={**BEDS["function"], "signature": signature}, samples=[])
    result = judge("problem", "tests", problem, "--out", "tests")
    assert result.status == 2 and fault in result.err, result


def test_a_contest_shows_neither_a_secret_test_nor_the_answer_to_an_own_input(home):
    with opened_club(home) as club:
        problem = club.publish(**BEDS)
        club.contest(problems=[problem])
        assert refusal(club.send("ann", problem, "#include <stdio.h>\nint main() {}"))[0] == 400
        number = club.submit("ann", problem, BY_ROWS)
        assert club.get("ann", f"/submissions/{number}")["verdict"] == "WA"
        for path in f"/submissions/{number}", f"/submissions/{number}/explanation":
            seen = json.dumps(club.get("ann", path))
            assert "rows: #" not in seen and "check.list_length" not in seen
        own, = club.run("ann", problem, BY_ROWS, input='["#", "#"]')["tests"]
        assert (own["call"], own["returned_value"], own["printed"]) == ('solution(["#", "#"])', "[1, 1]", "rows: # #\n")
        assert own["expected"] is None and own["verdict"] is None and "expected_value" not in own
        assert "def solution(field)" in club.get("ann", f"/problems/{problem}")["function"]["languages"]["python"][
            "starter"]
