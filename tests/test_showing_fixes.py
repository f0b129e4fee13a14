"""What a learner is shown of a fix, and when: in the terminal, on the site and during a contest."""

import json
import subprocess

import pytest

from chromium import opened_browser
from contest_helpers import PROBLEM, counter, opened_club, showing
from queue_helpers import SPEC, HeldProgram

# Both programs skip the first row, and have a second fault that only the large test shows.
LARGE = {"vars": {"R": "1..40", "C": "1..40"}, "limits": {"time": "10s", "memory": "256MiB"}}
SLIP, CORRECTED = "row <= 0 ", "row < 0 "
IN_PYTHON = """# 호수의 개수
rows, cols = map(int, input().split())
wall = [input().split() for _ in range(rows)]
def fill(row, col):
\tif row <= 0 or col < 0 or row >= rows or col >= cols or wall[row][col] == "1":  # 범위 \x1b[2J
\t\treturn 0
\twall[row][col] = "1"
\tfill(row + 1, col), fill(row - 1, col), fill(row, col + 1), fill(row, col - 1)
\treturn 1
print(sum(fill(row, col) for row in range(rows) for col in range(cols)))
"""
IN_C = (counter().replace(CORRECTED, SLIP).replace("[9][9]", "[40][40]")
        .replace("return 0;", "return 0;  // <img id=x>")
        .replace("  printf", '  if (rows * cols == 1600) fprintf(stderr, "%d", 271828 + lakes), abort();\n  printf'))
SECRET_TEST = {"input": "40 40\n" + ("1 " * 39 + "1\n") * 40}


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home, explain_budget="200s") as made:
        yield made


def test_the_terminal_has_the_line_and_the_second_fault_and_the_edit_only_on_request(judge):
    spec = {**PROBLEM, **LARGE, "tests": [{"family": "fill", "size": "40x40", "with": "free"}]}
    words = ("explain", judge.problem(json.dumps(spec)), "a.py", "--budget", "10m")
    judge.write("a.py", IN_PYTHON.replace("\n", "\r\n").encode("cp949"))
    line = IN_PYTHON.splitlines()[4]
    record = judge(*words, "--json").json
    assert record["fix"]["edits"] == [{"line": 5, "before": line, "after": line.replace(SLIP, CORRECTED)}]
    assert (record["locations"][0]["line"], record["locations"][0]["kind"]) == (5, "fix")

    plain = judge(*words).out
    assert f">    5 │     if {SLIP}" in plain and CORRECTED not in plain and "--show-fix" in plain
    assert "A second fault remains" in plain and "sys.setrecursionlimit" in plain
    shown = judge(*words, "--show-fix", env={"LANG": "ko_KR.UTF-8"}).out
    assert f"+    5 │ if {CORRECTED}" in shown and "고칠 곳이 하나 더 있습니다" in shown
    assert "범위" in shown and "\\x1b[2J" in shown and "\x1b" not in plain + shown


def test_the_terminal_has_the_counterexample_while_its_cause_is_looked_for(judge):
    held, report = HeldProgram(), judge.workspace / "report"
    words = ("explain", judge.problem(SPEC), judge.write("a.c", held.source), "--budget", "10m", "--save", "a.in")
    with report.open("wb") as out, subprocess.Popen(**judge.popen_arguments(*words), stdout=out) as process:
        try:
            held.release_until((judge.workspace / "a.in").exists, rightly=False)
            held.next_run()
            assert "smallest failing input found: 1×1" in report.read_text() and process.poll() is None
        finally:
            process.terminate()


def hold_next_diagnosis(store):
    """No worker can take it until its language is cleared."""
    store.change("INSERT INTO jobs (kind, subject_id, user_id, turn, queued_at, language) "
                 "SELECT 'diagnose', coalesce(max(id), 0) + 1, 0, 0, 0, 'none' FROM results")


def test_the_page_gets_the_counterexample_and_then_the_line_and_shows_the_edit_after_a_click(club):
    problem, store = club.publish(**LARGE, tests=[SECRET_TEST]), club.daemon.store
    hold_next_diagnosis(store)
    with opened_browser(club.daemon) as browser:
        browser.register()
        browser.write(IN_C, f"/problems/{problem}", "c")
        browser.submit()
        failing_input = browser.find("#failing-input")
        assert browser.find("#cause .searching") and not browser.all("#faulty-lines")
        path = f"/submissions/{browser.find('#submission').get_attribute('data-id')}"
        early = club.get("admin", f"{path}/explanation")
        assert (early["status"], early["fix"]) == ("pending", None) and club.get("admin", path)["has_counterexample"]

        store.change("UPDATE jobs SET language = ''")
        assert SLIP in browser.text("#faulty-lines .marked") and browser.text("#second-fault h3")
        assert failing_input.get_property("textContent") == early["counterexample"]["input"]  # it was not replaced
        browser.until(lambda: browser.all(".CodeMirror .faulty-line"))
        is_visible = "return document.querySelector('#fix .added').checkVisibility()"
        assert not browser.script(is_visible)
        browser.click("#fix summary")
        assert browser.script(is_visible) and browser.texts("#fix mark") == ["<=", "<"]
        assert "<img id=x>" in browser.text("#fix .added") and not browser.all("#x")
    assert club.get("admin", f"{path}/explanation")["counterexample"] == early["counterexample"]


def test_a_failure_on_a_large_input_shows_the_test_at_once_and_the_sizes_later(club):
    problem = club.publish(**LARGE, show_tests=True, tests=[{"family": "fill", "size": "40x40", "with": "free"}])
    hold_next_diagnosis(club.daemon.store)
    with opened_browser(club.daemon) as browser:
        browser.register("minsu")
        browser.write(IN_C.replace(SLIP, CORRECTED).replace("== 1600", "> 900"), f"/problems/{problem}", "c")
        browser.submit()
        browser.find("#failing-input")
        assert browser.text("#headline").lower() == "a failing test: 40×40" and not browser.all("#scaling")
        path = f"/submissions/{browser.find('#submission').get_attribute('data-id')}/explanation"
        assert club.get("admin", path)["counterexample"]["whole_test"]

        club.daemon.store.change("UPDATE jobs SET language = ''")
        browser.find("#scaling")
        assert "only on large inputs" in browser.text("#headline").lower()
    assert "whole_test" not in club.get("admin", path)["counterexample"]


def test_a_fix_is_on_no_route_during_a_contest_and_never_quotes_a_secret_test(club):
    problem = club.publish(**LARGE, tests=[SECRET_TEST])
    contest = club.contest(problems=[problem], allow_explanations=True)
    number = contest.submit("ann", "A", IN_C)
    path = f"/submissions/{number}"
    whole = club.wait_for(f"{path}/explanation", "ready", "coach")
    slip = whole["locations"][0]["message"]
    assert CORRECTED in whole["fix"]["edits"][0]["after"] and whole["fix"]["remaining"]["verdict"] == "RTE"

    def signs_of_fix():
        routes = club.everything("ann", id=number, contest=contest.id, problem=problem, label="A")
        assert showing("271829", routes) == showing("1 " * 39, routes) == []
        return {target for word in (CORRECTED, slip, 'id="fix"', 'id="second-fault"', 'data-kind="fix"')
                for target in showing(word, routes)}

    during = club.get("ann", f"{path}/explanation")
    assert during["counterexample"] and during["fix_withheld"] and signs_of_fix() == set()
    assert 'id="fix-withheld"' in club.page("ann", path)

    contest.pass_minutes(121)
    fix = club.get("ann", f"{path}/explanation")["fix"]
    assert signs_of_fix() == {path, f"/api/v1{path}/explanation"}
    assert fix["edits"] == whole["fix"]["edits"] and "line" not in fix["remaining"]
    assert fix["remaining"]["notes"][-1]["code"] == "submit.secret_test"
