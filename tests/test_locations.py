"""The line that `explain` names, from real runtimes, sanitizers and Valgrind in the sandbox."""

import pytest

from chromium import opened_browser
from queue_helpers import publish

# It has one valid input, so the search ends at once. The answer is 1.
SPEC = """
format: 1
title: One Input
limits: {time: 2s, memory: 256MiB}
vars: {N: 2}
input: [line: N, grid: {rows: 1, cols: N, separator: " ", values: 0}]
reference: {use: components, of: 0, moves: orthogonal, report: count}
samples: [{input: "2\\n0 0\\n", output: "1"}]
tests: []
"""


def in_c(statement):
    return f'#include <stdio.h>\nint grid[3][2];\nint main() {{ int n; scanf("%d", &n);\n  {statement}\n}}\n'


def locations(judge, name, source, spec=SPEC, budget="10m"):
    file = judge.write(name, source)
    record = judge("explain", judge.problem(spec), file, "--json", "--no-fix", "--budget", budget).json
    assert record["counterexample"]
    return [(each["line"], each["kind"], each["message"]) for each in record["locations"]]


@pytest.mark.parametrize("statement, words", [
    ('printf("%d", grid[0][n]);', "uses index 2, but the size is 2"),
    ('int seen[9]; puts(seen[n] == 7 ? "2" : "3");', "uses a value that was never set"),
])
def test_a_wrong_answer_in_c_gets_its_line_in_each_sandbox(boxed, statement, words):
    [(line, kind, message)] = locations(boxed, "a.c", in_c(statement))
    assert (line, kind) == (4, "sanitizer") and words in message


def test_a_wrong_answer_with_no_such_fault_gets_no_line(judge):
    assert locations(judge, "a.c", in_c('printf("%d", n);')) == []


def test_the_line_is_the_solutions_own_and_not_the_librarys(judge):
    source = "#include <vector>\nint main() {\n  std::vector<int> row(3);\n  return row.at(row.size() - 4);\n}\n"
    [(line, kind, message)] = locations(judge, "a.cpp", source)
    assert (line, kind) == (4, "sanitizer") and "index -1, but the size is 3" in message


def test_a_string_reports_its_index_after_the_loop_that_counts_it(judge):
    source = ("#include <string>\nint main() { std::string row = \"ab\";\n  for (int col = 0; col < 9; col++)\n"
              "    row[col] = 0;\n}\n")
    loop, use = locations(judge, "a.cpp", source)
    assert loop[:2] == (3, "sanitizer") and "line 4 uses index 3" in loop[2]
    assert use[:2] == (4, "sanitizer") and "index 3, but the size is 2" in use[2]


QUICK_SPEC = SPEC.replace("time: 2s", "time: 100ms, allowances: false")
FUNCTION = "function: {convention: programmers, signature: 'int solution(int[][] grid)'}\n"
ENDLESS = "\n  while (n > 0)\n    for (int k = 0; k < 4; k++)\n      n += k - k;\n"


@pytest.mark.parametrize("name, source, function", [
    ("a.c", "int main() { volatile int n = 1;" + ENDLESS + "}", ""),
    ("a.java", "class Solution { public int solution(int[][] grid) { int n = 1;" + ENDLESS + "return n; } }", FUNCTION),
    ("a.js", "function solution(grid) { let n = 1;" + ENDLESS.replace("int", "let") + "}", FUNCTION),
    ("a.py", "def solution(grid):\n  while grid:\n    for row in grid:\n      len(row)\n", FUNCTION),
], ids=["c", "java", "js", "py"])
def test_a_program_that_never_ends_gets_the_line_of_its_loop(judge, name, source, function):
    [(line, kind, message)] = locations(judge, name, source, QUICK_SPEC + function, "3s")
    assert (line, kind) == (2, "hot") and "does not get out of this loop (lines 2 to 4)" in message


def test_the_time_in_a_library_is_charged_to_the_line_that_calls_it(judge):
    large = QUICK_SPEC.replace("N: 2", "N: 6000").replace('"2\\n0 0', '"6000\\n0' + " 0" * 5999)
    source = "seen = []\nfor cell in range(10 ** 6):\n    if cell not in seen:\n        seen.append(cell)\n"
    line, kind, message = locations(judge, "a.py", source, large, "3s")[0]
    assert (line, kind) == (3, "hot") and "of the time is spent on this line" in message


def test_a_crash_has_the_line_that_the_runtime_reports(judge):
    assert locations(judge, "a.py", "rows = []\nprint(rows[0])\n") == [
        (2, "crash", "The program stops here with an error: IndexError: list index out of range. This line uses "
                     "index 0 of a container that is empty. Give it a size first, or add an element.")]
    report = judge("explain", "mine", "a.py", "--no-fix", "--budget", "10m").out
    assert ">    2 │ print(rows[0])\n    Line 2 of the code: The program stops" in report


def test_the_site_marks_the_line_in_the_source(idle_daemon):
    idle_daemon.configure(queue={"explain_budget": "200s", "warm": False})
    publish(idle_daemon, SPEC)
    with opened_browser(idle_daemon.start()) as browser:
        browser.register()
        browser.write("rows = []\nprint(rows[0])  # <img id=planted>\n", "/problems/one")
        browser.submit()
        assert browser.verdict() == "RTE"
        assert browser.text("#faulty-lines .marked code") == "print(rows[0])  # <img id=planted>"
        assert not browser.all("#planted")
        browser.click(".location a")
        marked = "return [...document.querySelectorAll('.faulty-line')].map(each => each.parentNode.textContent)"
        browser.until(lambda: browser.script(marked) == ["2print(rows[0])  # <img id=planted>"])
