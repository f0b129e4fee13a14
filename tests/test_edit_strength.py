"""`problem verify` measures the tests with edits of the accepted solutions, and `--strengthen` catches them."""

import re

from fix_programs import edited
from test_publishing import uploaded, zipped
from test_strength import lock_plan, troubles

HEAD = """
format: 1
title: Above the water
limits: {time: 2s, memory: 256MiB}
vars: {N: 1..70, K: 1..9}
input: [line: N K, grid: {rows: N, cols: N, separator: " ", values: 1..9}]
reference: {file: count.c}
"""
# No height is equal to K.
WEAK = HEAD + """samples: [{input: "2 5\\n1 9\\n8 7", output: "3"}]
tests: [{input: "3 4\\n9 1 1\\n1 1 7\\n2 2 2"}, {input: "1 9\\n1"}, {input: "1 1\\n2"},
        {input: "4 6\\n5 7 7 5\\n7 5 9 7\\n1 2 3 4\\n7 8 5 7"}]
"""
REFERENCE = """
#include <stdio.h>
int main(void) {
  int n, k, height, count = 0;
  scanf("%d %d", &n, &k);
  while (scanf("%d", &height) == 1) count += k < height;
  printf("%d\\n", count);
}
"""
SCRIPT = """n, k = map(int, input().split())
count = 0
for _ in range(n):
    for height in map(int, input().split()):
        if k < height:
            count += 1
print(count)
"""
FUNCTION = """def solution(grid, k):
    count = 0
    for row in grid:
        for height in row:
            if k < height:
                count += 1
    return count
"""


def author(judge, spec, source=SCRIPT, name="right.py"):
    judge.problem(spec, "maze")
    judge.write("problems/maze/count.c", REFERENCE)
    judge.write("problems/maze/statement.en.md", "Count the cells that are higher than K.")
    judge.write(f"submissions/maze/accepted/{name}", source)


def verify(judge, *options):
    return judge("problem", "verify", "maze", "--json", *options).json


def verdicts(judge, source, survivors, name="try.py"):
    return {judge.grade(name, edited(source, each), problem="maze")["verdict"] for each in survivors}


def with_text(report, text):
    return [each for each in report["surviving_edits"] if text in each["edits"][0]["after"]]


def test_a_survivor_passes_every_test_and_fails_its_input_until_the_tests_are_strengthened(judge):
    author(judge, WEAK)
    weak = verify(judge, "--update-lock")
    survivors = weak["surviving_edits"]
    assert weak["sound"] and "edits.survive" in troubles(weak) and weak["edits_tried"] >= len(survivors)
    assert verdicts(judge, SCRIPT, survivors) == {"AC"}
    [equal] = with_text(weak, "k <= height")
    assert (equal["file"], equal["line"], equal["verdict"]) == ("accepted/right.py", 5, "WA")
    size, k, height = equal["input"].split()
    assert (size, height, equal["expected"], equal["actual"]) == ("1", k, "0\n", "1\n")
    assert verify(judge, "--fresh", "--jobs", "1")["surviving_edits"] == survivors

    shown = judge("problem", "verify", "maze").out
    assert re.search(r"accepted/right.py:\d passes every test with this edit.*\n +\d - .*\n +\d \+ ", shown), shown
    assert "모든 테스트를 통과" in judge("problem", "verify", "maze", "--locale", "ko").out

    strong = verify(judge, "--strengthen")
    assert "problems/maze/added-tests/edit-1.in" in strong["added_tests"] and strong["surviving_edits"] == []
    assert "AC" not in verdicts(judge, SCRIPT, survivors)
    again = verify(judge, "--strengthen")
    assert again["added_tests"] == []
    assert {"edits.all_caught", "lock.agrees"} <= {each["code"] for each in again["findings"]}


def test_an_edit_that_only_a_large_test_catches_is_no_survivor(judge):
    author(judge, WEAK, REFERENCE, "right.c")
    assert with_text(verify(judge), "k <= height")
    author(judge, WEAK.replace("tests: [", "tests: [{family: weights, size: max}, "), REFERENCE, "right.c")
    assert not with_text(verify(judge), "k <= height")


def test_an_edit_that_changes_no_answer_is_no_survivor(judge):
    author(judge, WEAK, SCRIPT.replace("print(count)", "print(0 if count < 0 else count)"))
    report = verify(judge)
    assert with_text(report, "k <= height") and not with_text(report, "0 if count <= 0 else")


def test_an_accepted_solution_that_fails_a_new_input_is_reported(judge):
    author(judge, WEAK)
    assert "edits.fails_unedited" not in troubles(verify(judge))
    author(judge, WEAK, SCRIPT.replace("k < height", "k <= height"))
    [finding] = [each for each in verify(judge)["findings"] if each["code"] == "edits.fails_unedited"]
    judge.write("failed.in", finding["message"].split('"')[1].replace("\\n", "\n"))
    run = judge("run", "maze", "submissions/maze/accepted/right.py", "--input", "failed.in", "--json")
    assert (finding["level"], run.json["verdict"]) == ("warning", "WA")


def test_a_function_is_measured_and_strengthened(judge):
    function = "function: {convention: programmers, signature: 'int solution(int[][] grid, int K)'}\n"
    author(judge, HEAD + function + 'tests: [{input: "2 5\\n1 9\\n8 7"}, {input: "1 9\\n1"}]', FUNCTION)
    survivors = with_text(verify(judge), "k <= height")
    assert verdicts(judge, FUNCTION, survivors) == {"AC"}
    assert verify(judge, "--strengthen")["surviving_edits"] == []
    assert verdicts(judge, FUNCTION, survivors) == {"WA"}


def test_survivors_are_no_warning_for_an_earlier_plan_and_edits_can_be_skipped(judge):
    author(judge, WEAK)
    for option in ("--no-edits", "--quick"):
        report = verify(judge, option)
        assert (report["edits_tried"], report["surviving_edits"]) == (0, [])
    lock_plan(judge, 2)
    report = verify(judge, "--update-lock")
    assert report["surviving_edits"] and "edits.survive" not in troubles(report)


def test_an_upload_is_strengthened_against_edits(judge, daemon):
    setter = daemon.add_user("sora", "setter")
    archive = zipped({"one/problem.yaml": WEAK, "one/count.c": REFERENCE, "one/submissions/accepted/a.py": SCRIPT})
    outcome = uploaded(daemon, setter, archive, "strengthen=true")
    assert outcome["published"] and "added-tests/edit-1.in" in outcome["added_tests"], outcome
    assert outcome["edits_tried"] > 0 and outcome["surviving_edits"] == []
