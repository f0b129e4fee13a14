"""The search for a fix, with real compilers and runtimes."""

import json

import pytest

from fix_programs import BEDS_FUNCTION, PROGRAMS, RECURSIVE, SPEC, WITH_LONG_ROW, edited, with_slip
from test_functions import BEDS


def explain(judge, name, source, spec=SPEC):
    return judge("explain", judge.problem(spec), judge.write(name, source), "--json", "--budget", "10m").json


def line_with(source, text):
    return source[:source.index(text)].count("\n") + 1


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_wrong_dimension_is_found_and_undone(judge, name):
    source = with_slip(PROGRAMS[name], "nc < m", "nc < n")
    record = explain(judge, name, source)
    assert edited(source, record["fix"]) == PROGRAMS[name]
    assert record["fix"]["verdict"] == "AC"
    first = record["locations"][0]
    assert (first["line"], first["kind"]) == (line_with(source, "nc < n"), "fix")


def test_two_slips_on_different_lines_are_both_undone(judge):
    source = with_slip(with_slip(PROGRAMS["a.py"], "nc < m", "nc < n"), "best = 0", "best = 1")
    record = explain(judge, "a.py", source)
    assert edited(source, record["fix"]) == PROGRAMS["a.py"]
    assert {each["line"] for each in record["locations"] if each["kind"] == "fix"} == {
        line_with(source, "nc < n"), line_with(source, "best = 1")}


def test_an_endless_loop_gets_the_missing_statement(judge):
    source = with_slip(PROGRAMS["a.py"], "                        seen[nr][nc] = True\n", "")
    record = explain(judge, "a.py", source)
    assert record["fix"]["verdict"] == "AC"
    assert judge("grade", "mine", judge.write("b.py", edited(source, record["fix"])), "--json").json["verdict"] == "AC"


def test_a_second_fault_is_reported_beside_the_fix(judge):
    source = with_slip(RECURSIVE, "0 <= c < m", "0 <= c < n")
    fix = explain(judge, "a.py", source, WITH_LONG_ROW)["fix"]
    assert edited(source, fix) == RECURSIVE
    assert fix["verdict"] == "RTE" and fix["remaining"]["number"] == 3


def test_a_failure_on_large_inputs_only_gets_a_higher_limit(judge):
    fix = explain(judge, "a.py", RECURSIVE, WITH_LONG_ROW)["fix"]
    assert fix["verdict"] == "AC" and "setrecursionlimit" in edited(RECURSIVE, fix)


def test_a_file_as_windows_saves_it_gets_its_own_lines(judge):
    source = "# 가장 큰 덩어리\n" + with_slip(PROGRAMS["a.py"], "nc < m:", "nc < n:  # 범위")
    record = explain(judge, "a.py", source.replace("\n", "\r\n").encode("cp949"))
    [edit] = record["fix"]["edits"]
    assert edit["line"] == line_with(source, "nc < n")
    assert edit["before"].endswith("nc < n:  # 범위") and edit["after"].endswith("nc < m:  # 범위")


def test_a_program_that_no_small_edit_makes_right_gets_no_fix(judge):
    record = explain(judge, "a.py", "n, m = map(int, input().split())\nprint(n * m)\n")
    assert record["counterexample"] and record["fix"] is None and record["locations"] == []


def test_the_search_can_be_skipped(judge):
    file = judge.write("a.py", with_slip(PROGRAMS["a.py"], "nc < m", "nc < n"))
    record = judge("explain", judge.problem(SPEC), file, "--json", "--no-fix").json
    assert record["counterexample"] and record["fix"] is None


def test_a_function_is_fixed_too(judge):
    source = with_slip(BEDS_FUNCTION, "range(cols)", "range(rows)")
    fix = explain(judge, "a.py", source, json.dumps(BEDS))["fix"]
    assert (edited(source, fix), fix["verdict"]) == (BEDS_FUNCTION, "AC")
