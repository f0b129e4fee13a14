"""What checkers and interactors say, and the checkers of single tests."""

import pytest

from harness import notes, words

RAW = """
format: 1
title: Raw
limits: {time: 2s, memory: 256MiB}
input: raw
reference: none
"""
PRINTS_1 = "int main() { puts(\"1\"); }"


def ending(judge, role, protocol, status, log="", files=None, more=""):
    """The grade of a solution whose checker or interactor ends like this."""
    judge.write("problems/mine/judge.py", f"""
        import sys
        for name, text in {files or {}!r}.items():
            with open(sys.argv[3] + name, "w", encoding="utf-8") as file:
                file.write(text)
        sys.stderr.write({log!r})
        sys.exit({status})  {more}
        """)
    spec = RAW + f"{role}: {{file: judge.py, protocol: {protocol}}}\nsamples: [{{input: a, output: '1'}}]\ntests: []\n"
    return judge.grade("a.c", PRINTS_1, problem=judge.problem(spec))


@pytest.mark.parametrize("role", ["checker", "interactor"])
@pytest.mark.parametrize("status, log, verdict", [
    (0, "ok 1 number\n", "AC"),
    (0, "partially correct (0) too long\n", "WA"),
    (0, "step 1, step 2, partially correct (256) too long\n", "WA"),
    (3, "partially correct (3) too long\n", "WA"),
    (50, "partially correct (0) too long\n", "WA"),
    (7, "points 0.0 too long\n", "WA"),
    (7, "points 0.5 half\n", "JE"),
    (3, "FAIL the answer is wrong\n", "JE"),
    (0, "points 3 and 4 are joined\n", "AC")])
def test_a_partial_result_is_never_accepted(judge, role, status, log, verdict):
    assert ending(judge, role, "testlib", status, log)["verdict"] == verdict


def test_points_are_not_accepted_where_their_exit_status_is_zero(judge):
    assert ending(judge, "checker", "testlib", 0, "points 0.5\n", more="# POINTS_EXIT_CODE")["verdict"] == "JE"


@pytest.mark.parametrize("source, verdict", [("# quitf(_pc(0))", "JE"), ("", "AC")])
def test_a_result_that_went_to_a_report_file_is_trusted_only_if_it_cannot_be_partial(judge, source, verdict):
    assert ending(judge, "checker", "testlib", 0, "See file to check exit message\n", more=source)["verdict"] == verdict


@pytest.mark.parametrize("role", ["checker", "interactor"])
def test_the_message_for_the_team_is_a_note_of_its_own(judge, role):
    record = ending(judge, role, "kattis", 43, files={"teammessage.txt": "too long", "judgemessage.txt": "best is 7"})
    assert notes(record)[:2] == ["check.team_says", "check.says"]
    assert words(record).index("too long") < words(record).index("best is 7")


def test_a_message_may_be_in_korean_too(judge):
    files = {"teammessage.txt": "too long", "teammessage.ko.txt": "너무 깁니다", "judgemessage.txt": "best is 7"}
    english = words(ending(judge, "checker", "kattis", 43, files=files))
    assert "too long" in english and "너무 깁니다" not in english
    korean = words(judge("grade", "mine", "a.c", "--json", "--locale", "ko").json)
    assert "너무 깁니다" in korean and "too long" not in korean and "best is 7" in korean


def test_a_row_and_a_sample_have_their_own_comparison(judge):
    judge.write("problems/mine/a.in", "a\n")
    judge.write("problems/mine/a.ans", "1.04\n")
    spec = RAW + """checker: {use: tolerance, within: 1e-6}
samples: [{input: b, output: "1.3", checker: {use: tolerance, absolute: 0.5}}]
tests:
  - {file: a.in, answer: a.ans, checker: {use: tolerance, within: 0.1}}
  - {file: a.in, answer: a.ans, checker: {use: tolerance, within: 0.1}}
  - {file: a.in, answer: a.ans}
"""
    record = judge.grade("a.c", PRINTS_1, problem=judge.problem(spec))
    assert [test["verdict"] for test in record["tests"]] == ["AC", "AC", "WA"]


@pytest.mark.parametrize("role", ["checker", "interactor"])
def test_a_sample_has_its_own_arguments(judge, role):
    judge.write("problems/mine/judge.py", "import sys\nsys.exit(42 if sys.argv[4:] == ['kind'] else 43)\n")
    spec = RAW + f"""{role}: {{file: judge.py, protocol: kattis, arguments: strict}}
samples: [{{input: a, output: "1", checker: {{arguments: kind}}}}, {{input: a, output: "1"}}]
tests: []
"""
    record = judge.grade("a.c", PRINTS_1, problem=judge.problem(spec))
    assert [test["verdict"] for test in record["tests"]] == ["AC", "WA"]


def test_a_remembered_result_is_not_used_under_another_checker(judge):
    judge.write("problems/mine/a.in", "a\n")
    judge.write("problems/mine/a.ans", "1.04\n")
    judge.write("submissions/mine/accepted/one.py", "print(1)\n")
    for within, status in (("0.1", 0), ("0.01", 1)):
        judge.problem(RAW + f"tests: [{{file: a.in, answer: a.ans, checker: {{use: tolerance, within: {within}}}}}]\n")
        assert judge("problem", "verify", "mine").status == status


@pytest.mark.parametrize("own, complaint", [
    ("{arguments: x}", "this problem has neither"), ("route", "its own comparison only if"),
    ("{file: a.py}", '"file"'), ("{use: tolerance}", "within")])
def test_a_checker_that_does_not_fit_is_refused_at_its_place(judge, own, complaint):
    result = judge("problem", "show", judge.one_test(tests=f'[{{family: fill, size: 2, checker: {own}}}]'))
    assert result.status == 2 and complaint in result.err and "problem.yaml:10:" in result.err, result


def test_explain_judges_new_inputs_as_the_failed_test_was_judged(judge):
    problem = judge.one_test(tests="[{family: checkerboard, size: 6, checker: {use: tolerance, absolute: 3}}]")
    result = judge("explain", problem, judge.write("a.py", "print(1)\n"), "--json")
    assert int(result.json["counterexample"]["expected"]) > 4
