"""The default plan, what `problem verify` says of the tests' strength, and `--strengthen`."""

import hashlib
import re

import pytest

from harness import CHECKOUT

MAZE = """
format: 1
title: Maze
limits: {time: 5s, memory: 64MiB}
vars: {R: 1..12, C: 1..12}
input: [line: R C, grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}]
points: {start: {row: 0, col: 0, cell: free}, goal: {row: R-1, col: C-1, cell: free}}
reference: {use: shortest_path, from: start, to: goal, moves: orthogonal, through: free, count: moves, unreachable: -1}
samples: [{input: "2 2\\n.#\\n..", output: "2"}]
"""
WEAK = "tests: [{family: fill, size: [1x1, max]}]\n"

SEARCH = """
#include <stdio.h>
int R, C, far[1002][1002], queue[1000000], moves[][2] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};
char grid[1002][1002];
int main(void) {
  scanf("%%d %%d", &R, &C);
  for (int r = 1; r <= R; r++) scanf("%%s", grid[r] + 1);
  far[1][1] = 1, queue[0] = 1002 + 1;
  for (int head = 0, tail = 1; head < tail; head++)
    for (int k = 0; k < %d; k++) {
      int r = queue[head] / 1002 + moves[k][0], c = queue[head] %% 1002 + moves[k][1];
      if (grid[r][c] != '.' || far[r][c]) continue;
      far[r][c] = far[queue[head] / 1002][queue[head] %% 1002] + 1, queue[tail++] = r * 1002 + c;
    }
  printf("%%d\\n", (%s)(far[R][C] - 1));
}
"""
RIGHT, NEVER_UP, SHORT = SEARCH % (4, "int"), SEARCH % (3, "int"), SEARCH % (4, "short")


def author(judge, spec, **solutions):
    judge.problem(spec, "maze")
    judge.write("problems/maze/statement.en.md", "Find the way.")
    judge.write("submissions/maze/accepted/right.c", RIGHT)
    for name, source in solutions.items():
        judge.write(f"submissions/maze/wrong_answer/{name}.c", source)


def verify(judge, *options, problem="maze"):
    """Edits have their own tests, in test_edit_strength.py."""
    return judge("problem", "verify", problem, "--json", "--no-edits", *options).json


def troubles(report):
    return [each["code"] for each in report["findings"] if each["level"] in ("warning", "failed")]


def survivors(report):
    return [each["behaviour"] or each["name"] for each in report["strength"] if not each["caught_by"]]


def written_tests(judge, problem="maze"):
    names = [each["name"] for each in judge("problem", "tests", problem, "--out", "out", "--json").json["tests"]]
    return {name: ((judge.workspace / f"out/{name}.in").read_text(), (judge.workspace / f"out/{name}.ans").read_text())
            for name in names}


def lock_plan(judge, version):
    judge.write("problems/maze/problem.lock", f"format: 1\nplan: {version}\nfamilies: {{}}\ntests: []\ncatches: {{}}\n")


def test_the_default_plan_catches_every_variant_and_the_table_is_true(judge):
    author(judge, MAZE, never_up=NEVER_UP)
    report = verify(judge)
    assert troubles(report) == survivors(report) == [] and report["suggested_time_limit_ms"] == 1000
    graded = judge("grade", "maze", "submissions/maze/wrong_answer/never_up.c", "--all-tests", "--json").json
    failing = [test["name"] for test in graded["tests"] if test["verdict"] != "AC"]
    rows = {each["behaviour"] or each["name"]: each["caught_by"] for each in report["strength"]}
    assert failing and rows["wrong_answer/never_up.c"] == rows["it never moved up"] == failing
    shown = judge("problem", "verify", "maze", "--no-edits").out
    assert re.search(rf"it never moved up +{len(failing)} +{failing[0]}", shown), shown


@pytest.mark.parametrize("plan, digest", [(1, "75b68269e0c50b19"), (2, "75b68269e0c50b19"), (3, "84ded746e0b4861f")])
def test_the_default_plan_is_the_same_in_every_release(judge, plan, digest):
    judge.problem(MAZE, "maze")
    lock_plan(judge, plan)
    assert hashlib.sha256(repr(written_tests(judge)).encode()).hexdigest()[:16] == digest


RISING = """
format: 1
title: Rising
limits: {time: 5s, memory: 64MiB}
vars: {N: 1..40}
input: [line: N, grid: {rows: N, cols: N, separator: " ", values: 1..1000000000}]
reference: {file: longest.c}
"""
LONGEST = """
#include <stdio.h>
int n, best, cell[42][42], known[42][42];
int longest(int r, int c, int before) {
  if (cell[r][c] <= before) return 0;
  for (int k = known[r][c] ? 4 : 0; k < 4; k++) {
    int length = 1 + longest(r + (k == 0) - (k == 1), c + (k == 2) - (k == 3), cell[r][c]);
    if (length > known[r][c]) known[r][c] = length;
  }
  if (known[r][c] > best) best = known[r][c];
  return known[r][c];
}
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) scanf("%d", &cell[i / n + 1][i % n + 1]);
  for (int i = 0; i < n * n; i++) longest(i / n + 1, i % n + 1, 0);
  printf("%d\\n", best);
}
"""


def test_the_third_plan_adds_the_longest_rising_path_after_the_tests_of_the_second(judge):
    judge.problem(RISING, "maze")
    judge.write("problems/maze/longest.c", LONGEST)
    third = written_tests(judge)
    lock_plan(judge, 2)
    second = written_tests(judge)
    assert list(third.items())[:len(second)] == list(second.items())
    assert max(int(answer) for _, answer in second.values()) < 100
    assert max(int(answer) for name, (_, answer) in third.items() if name.startswith("slope-")) == 40 * 40
    # A grid of equal numbers has the answer 1, but the plan already has one.
    assert (third["extreme-1"][1], third["extreme-2"][1]) == ("1600\n", "2\n")


@pytest.mark.parametrize("id", ["cabbage-patches", "cave-toll", "fewest-walls", "knight-moves", "maze-cells",
                                "housing-blocks", "tilt-maze"])
def test_the_default_plan_fits_each_kind_of_input(judge, id):
    original = CHECKOUT / "problems" / id
    for file in original.glob("*.*"):
        text = re.sub(r"^tests:\n(?:[ #\n].*\n?)*", "", file.read_text(), flags=re.MULTILINE)
        if file.name != "problem.lock":
            judge.write(f"problems/copy/{file.name}", text.encode())
    report = verify(judge, problem="copy")
    assert troubles(report) == ["verify.no_accepted"] and len(report["tests"]) > 30


def test_the_default_plan_keeps_within_a_bound_on_the_area_and_takes_more_rows(judge):
    spec = MAZE.replace("1..12", "1..500") + "require: [R*C <= 900]\ntests: [default, {family: trap, size: 9x9}]"
    judge.problem(spec, "maze")
    tests = written_tests(judge)
    sizes = {tuple(map(int, given.split()[:2])) for given, _ in tests.values()}
    assert {(30, 30), (1, 500), (500, 1)} <= sizes and list(tests)[-1] == "trap-1"


def test_best_of_keeps_the_greatest_answer(judge):
    judge.problem(MAZE + "tests: [{family: random, size: max, density: 0.4, best_of: [1, 300], count: 5}]", "maze")
    answers = [int(answer) for _, answer in written_tests(judge).values()][1:]
    assert -1 in answers[:5] and min(answers[5:]) > 22


def test_strengthening_adds_files_that_kill_the_survivors_and_leaves_the_spec_alone(judge):
    author(judge, MAZE + WEAK, never_up=NEVER_UP)
    spec = judge.workspace / "problems/maze/problem.yaml"
    before = spec.read_bytes(), spec.stat().st_mtime_ns
    weak = verify(judge, "--update-lock")
    assert {"wrong_answer/never_up.c", "it never moved up", "it never moved left"} <= set(survivors(weak))
    assert not weak["sound"] and "strength.survivor" in troubles(weak)

    strong = verify(judge, "--strengthen")
    assert strong["sound"] and survivors(strong) == [] and (spec.read_bytes(), spec.stat().st_mtime_ns) == before
    assert "problems/maze/added-tests/never_up-1.in" in strong["added_tests"]
    assert all(len((judge.workspace / name).read_text()) < 60 for name in strong["added_tests"])
    again = verify(judge, "--strengthen", "--strict")
    assert again["sound"] and again["added_tests"] == []
    assert "lock.agrees" in [each["code"] for each in again["findings"]]


def test_a_survivor_that_only_a_large_grid_catches_gets_one(judge):
    author(judge, MAZE.replace("1..12", "1..300") + WEAK, short=SHORT)
    report = verify(judge, "--strengthen")
    assert report["sound"] and (judge.workspace / "problems/maze/added-tests/short-1.in").stat().st_size > 60000


def test_a_right_solution_in_the_wrong_folder_cannot_be_killed(judge):
    author(judge, MAZE, right=RIGHT)
    report = verify(judge, "--strengthen")
    assert troubles(report) == ["verify.unexpected", "strength.none_found"] and report["added_tests"] == []


def test_a_variant_that_the_rules_make_harmless_is_no_survivor(judge):
    author(judge, MAZE.replace("R: 1..12", "R: 1..2"))
    report = verify(judge, "--strengthen")
    behaviours = [each["behaviour"] for each in report["strength"]]
    assert troubles(report) == [] and "it never moved left" not in behaviours and "it never moved down" in behaviours


def test_duplicates_and_answers_that_are_nearly_all_the_same_are_warned_of(judge):
    author(judge, MAZE + "tests: [{family: pocket, size: max, density: 0.2, count: 20}, {input: '2 2\\n.#\\n..'}]"
           .replace("'", '"'))
    messages = {each["code"]: each for each in verify(judge)["findings"] if each["level"] == "warning"}
    assert messages["verify.same_answers"]["message"].startswith("20 of 22 tests")
    assert messages["verify.duplicate"]["message"] == "the test given-1 is the same as sample-1"
    assert messages["verify.duplicate"]["line"] == 9


def test_a_slow_solution_raises_the_suggested_limit(judge):
    author(judge, MAZE + "tests: []")
    judge.write("submissions/maze/accepted/slow.c",
                "#include <time.h>\n" + RIGHT.replace("  scanf", "  while (clock() < 750000);\n  scanf", 1))
    assert verify(judge)["suggested_time_limit_ms"] == 3000


def test_only_what_changed_is_redone(judge):
    def made_and_run(spec, *options):
        judge.problem(spec + f"seed: {judge.workspace.name}\n", "maze")
        log = judge("problem", "verify", "maze", "--verbose", "--no-edits", *options).err
        return sorted(re.findall(r"made test (\S+)", log)), sorted(re.findall(r"right.c ran on (\S+)", log))

    author(judge, MAZE)
    first = ["fill-1", "fill-2", "sample-1"]
    assert made_and_run(MAZE + WEAK) == (first, first)
    assert made_and_run("# a note" + MAZE.replace("title: Maze", "title: Other") + WEAK) == ([], [])
    assert made_and_run(MAZE + WEAK.replace("max]", "max, 3x3]")) == (["fill-3"], ["fill-3"])
    assert made_and_run(MAZE.replace("5s", "6s") + WEAK) == ([], first)
    assert made_and_run(MAZE + WEAK, "--fresh") == ([], first)
    assert made_and_run(MAZE.replace("unreachable: -1", "unreachable: -2") + WEAK) == (first, first)


def test_an_answer_file_is_held_against_the_reference(judge):
    author(judge, MAZE + "tests: [{folder: own}]")
    judge.write("problems/maze/own/wide.in", "1 3\n...\n")
    judge.write("problems/maze/own/wide.ans", "3\n")
    assert troubles(verify(judge)) == ["verify.reference_disagrees"]
    judge.write("problems/maze/own/wide.ans", "2\r\n")
    assert verify(judge)["sound"]


def test_the_default_plan_catches_a_search_that_ignores_the_costs_of_roles(judge):
    judge.problem("""
        format: 1
        title: Raft
        limits: {time: 1s, memory: 64MiB}
        vars: {R: 1..40, C: 2..40}
        input:
          - line: R C
          - grid: {rows: R, cols: C, separator: "", cells: {".": calm, "~": rapid, "#": rock, S: raft, G: jetty},
                   markers: {raft: 1, jetty: 1}}
        reference: {use: cheapest_path, from: raft, to: jetty, moves: [[1, 0], [0, -1], [0, 1]], start: free,
                    through: [calm, rapid, raft, jetty], costs: {calm: 1, rapid: 5, raft: 1, jetty: 1}, unreachable: -1}
    """, "maze")
    report = verify(judge)
    assert survivors(report) == [] and "unweighted-search" in [each["name"] for each in report["strength"]]


def test_the_default_plan_reaches_the_largest_size_when_the_columns_and_layers_are_one_variable(judge):
    judge.problem("""
        format: 1
        title: Block
        limits: {time: 1s, memory: 64MiB}
        vars: {R: 1..9, N: 1..9}
        input: [line: R N, grid: {rows: R, cols: N, layers: N, separator: "", cells: {".": free, "#": wall}}]
        reference: {use: components, of: free, moves: six, report: count}
    """, "maze")
    made = [test["from"] for test in judge("problem", "tests", "maze", "--out", "out", "--json").json["tests"]]
    assert "fill size=1x9x9" in made and any(each.startswith("rooms ") for each in made)


def test_a_lock_reads_back_a_test_that_is_named_null(judge):
    author(judge, MAZE + "tests: [folder: data]\n")
    judge.write("problems/maze/data/null.in", "1 1\n.\n")
    verify(judge, "--update-lock")
    assert "lock.agrees" in [each["code"] for each in verify(judge, "--quick")["findings"]]


def test_a_lock_that_cannot_be_written_is_no_failure_of_the_judge(judge):
    author(judge, MAZE + WEAK)
    (judge.workspace / "problems/maze/problem.lock").mkdir()
    result = judge("problem", "verify", "maze", "--update-lock")
    assert result.status == 1 and "problem.lock: cannot write to this path" in result.out
