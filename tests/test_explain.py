"""`explain`, on real programs."""

import json
import re
import subprocess
import time
from xml.etree import ElementTree

import pytest
import yaml

from harness import BUNDLED, CHECKOUT, on_terminal

# A YAML-only problem: it has no example solutions, so only the reference's variants can name a mistake.
SPEC = """
format: 1
title: Walk
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..300, C: 1..300}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: R-1, col: C-1, cell: free}
reference: {use: shortest_path, from: start, to: goal, moves: orthogonal, through: free, count: moves, unreachable: -1}
samples: [{input: "1 2\\n..\\n", output: "1"}]
"""
TESTS = "tests: [{family: [fill, random, maze, serpentine], size: max}]\n"

WALK = r"""
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int R, C, queue[1 << 26], head, tail, dist[301][301], moves[][2] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 1}};
char grid[301][302];
int main(void) {
  scanf("%d %d", &R, &C);
  for (int r = 0; r < R; r++) scanf("%s", grid[r]);
  dist[0][0] = tail = 1;
  while (head < tail) {
    int r = queue[head] / C, c = queue[head] % C; head++;
    for (int k = 0; k < 4; k++) {
      int nr = r + moves[k][0], nc = c + moves[k][1];
      if (nr < 0 || nc < 0 || nr >= R || nc >= C || grid[nr][nc] == '#' || dist[nr][nc]) continue;
      dist[nr][nc] = dist[r][c] + 1;
      queue[tail++] = nr * C + nc;
    }
  }
  int answer = dist[R - 1][C - 1] - 1;
  printf("%d\n", answer);
}
"""


def walk_with(judge, old, new, tests=TESTS):
    assert old in WALK
    judge.problem(SPEC + tests, "walk")
    return "walk", judge.write("walk.c", WALK.replace(old, new))


def explain(judge, problem, name, *options):
    """With so long a budget that a slow machine changes nothing. The input is checked apart from `explain`."""
    result = judge("explain", problem, name, "--json", "--no-fix", "--budget", "10m", *options)
    record = result.json
    found = record["counterexample"]
    assert result.status == (1 if found or record["verdict"] != "AC" else 0), result
    if found and found["deterministic"] and found["verdict"] in ("WA", "RTE"):
        assert judge("problem", "validate", "--strict", problem, "-", stdin=found["input"].encode()).status == 0
        again = judge("run", problem, name, "--input", "-", "--json", *options[:2] if "--language" in options else (),
                      stdin=found["input"].encode()).json["tests"][0]
        assert (again["verdict"], again["expected"]) == (found["verdict"], found["expected"])
    return record


def mistake_of(record):
    return record["diagnosis"] and record["diagnosis"]["mistake"]


@pytest.mark.parametrize("old, new, mistake, cells", [
    ("k < 4", "k < 3", "missing-direction", 10),
    ("k < 4", "k < 5", "wrong-neighbours", 4),
    ("answer);", "answer < 0 ? -1 : answer + 1);", "cells-or-moves", 1),
    ("answer);", "answer < 0 ? 0 : answer);", "missing-unreachable", 3),
    ("nr >= R || nc >= C", "nr >= C || nc >= R || nr >= R || nc >= C", "swapped-axes", 2),
    ("answer);", "answer == 5 ? 6 : answer);", None, 6),  # which no square grid has for an answer
    ("answer);", "answer + (R > C));", None, 2),
])
def test_a_problem_with_only_a_spec_gets_small_inputs_and_diagnoses(judge, old, new, mistake, cells):
    record = explain(judge, *walk_with(judge, old, new))
    assert (mistake_of(record), record["scaling"]) == (mistake, None)
    assert record["counterexample"]["size"]["cells"] == cells


def test_a_mistake_with_no_name_gets_a_clue(judge):
    record = explain(judge, *walk_with(judge, "nr < 0 || nc < 0", "nr < 1 || nc < 1"))
    assert mistake_of(record) is None
    record = explain(judge, *walk_with(judge, 'printf("%d', 'puts("Enter:"); printf("%d'))
    assert (mistake_of(record), record["clues"][0]["code"]) == (None, "pattern.extra_output")


def test_a_program_that_reads_a_missing_file_is_suspected_of_nothing_else(judge):
    record = explain(judge, *walk_with(judge, "(void) {", '(void) { R = C = 1; freopen("../input.txt", "r", stdin);'))
    assert (mistake_of(record), [clue["code"] for clue in record["clues"]]) == (None, ["pattern.opens_a_file"])


def test_what_the_source_says_counts_for_nothing(judge):
    problem, name = walk_with(judge, "k < 4", "k < 3 /* shared-visited, row-wrap */")
    (judge.workspace / name).rename(judge.workspace / "swapped-axes.c")
    assert mistake_of(explain(judge, problem, "swapped-axes.c")) == "missing-direction"


def test_an_accepted_solution_is_searched_too_and_can_show_a_hole(judge):
    arguments = walk_with(judge, "k < 4", "k < 2", "tests: [{family: fill, size: max}]\n")
    record = explain(judge, *arguments)
    assert (record["verdict"], record["tests_have_hole"], record["counterexample"]["verdict"]) == ("AC", True, "WA")
    assert "the tests miss this mistake" in " ".join(judge("explain", *arguments).out.split())

    result = judge("explain", *walk_with(judge, "k < 4", "k <= 3"), "--json", "--svg", "none.svg", "--budget", "10m")
    assert (result.status, result.json["counterexample"], result.json["diagnosis"]) == (0, None, None)
    assert result.json["runs"] > 1000 and "not written" in result.err and not (judge.workspace / "none.svg").exists()


def test_a_fault_that_only_a_large_test_meets_is_still_shrunk(judge):
    record = explain(judge, *walk_with(judge, "answer);", "R > 20 && C > 1 ? -5 : answer);"))
    assert (record["counterexample"]["input"], record["scaling"]) == ("21 2\n" + "..\n" * 21, None)


def test_a_short_input_is_shown_however_many_lines_it_has(judge):
    arguments = walk_with(judge, "answer);", "R >= 140 ? -5 : answer);")
    report = judge("explain", *arguments, "--no-fix", "--budget", "10m").out
    assert "\n140 1\n" + ".\n" * 140 in report and "too long" not in report


def test_a_hint_speaks_of_a_goal_or_a_route_only_if_its_mistake_needs_one():
    mistakes = yaml.safe_load((CHECKOUT / "config/mistakes.yaml").read_text())["mistakes"]

    def using(words):
        return {name for name, texts in mistakes.items() if re.search(words, str(texts))}

    assert using("goal|도착점") == {"goal-on-push"}
    assert using("[Rr]oute|경로") == {"copied-route", "depth-first-distance", "search-per-target", "unweighted-search"}


def test_an_overflow_is_put_down_to_size_with_where_it_starts(judge):
    record = explain(judge, *walk_with(judge, "int answer", "short answer"))
    assert mistake_of(record) == "small-integer" and record["scaling"]["family"] == "serpentine"
    *_, passing, failing = record["scaling"]["runs"]
    assert (passing["verdict"], failing["verdict"]) == ("AC", "WA")
    assert 32767 < int(record["counterexample"]["expected"]) < 33200 and failing["cells"] - passing["cells"] < 600


def test_a_slow_program_gets_its_growth_measured(judge):
    record = explain(judge, *walk_with(judge, "head++;", "head++; for (volatile int i = 0; i < R * C * 9; i++) {}"))
    growth = record["scaling"]["growth"]
    assert record["verdict"] == record["counterexample"]["verdict"] == "TLE" and growth["time"] > growth["cells"] > 1
    assert record["scaling"]["runs"][-1]["cells"] < 300 * 300 / 2


def test_an_endless_loop_on_a_small_input_is_not_put_down_to_size(judge):
    record = explain(judge, *walk_with(judge, "printf(", "for (volatile int stuck = answer < 0; stuck;) {} printf("))
    assert (record["counterexample"]["verdict"], record["scaling"]) == ("TLE", None)
    assert record["counterexample"]["size"]["cells"] <= 4


def test_an_endless_loop_is_not_waited_for_if_a_small_test_has_a_wrong_answer(judge):
    problem, name = walk_with(judge, "printf(", "for (volatile int stuck = R > 2; stuck;) {} answer += R < C; printf(")
    judge.problem(SPEC.replace("time: 1s", "time: 60s") + "tests: []", problem)
    record = judge("explain", problem, name, "--json", "--no-fix", "--budget", "30s").json
    assert (record["counterexample"]["verdict"], record["budget_spent"]) == ("WA", False)


def test_a_program_that_is_only_slow_is_never_said_to_fail_where_it_passes(judge):
    slow = "if (R > 2 && answer < 0) while (clock() < CLOCKS_PER_SEC * (R > 3 ? 9 : 0.4)) {} printf("
    problem, name = walk_with(judge, "printf(", slow, "tests: [{family: fill, size: max}]\n")
    found = explain(judge, problem, name)["counterexample"]
    assert found["verdict"] == "TLE" and found["size"]["rows"] > 3


def test_the_failure_stays_of_its_kind_while_it_shrinks(judge):
    record = explain(judge, *walk_with(judge, "printf(", "if (R > 2 && C > 2) abort(); answer += R + C == 2; printf("))
    assert (record["verdict"], record["counterexample"]["input"]) == ("RTE", "3 3\n...\n...\n...\n")


@pytest.mark.parametrize("chance", ["(int)((long)&answer >> 12 & 1023)", "(srand(time(0)), rand() % 100000)"])
def test_a_program_that_answers_differently_each_time_is_reported_as_such(judge, chance):
    arguments = walk_with(judge, "answer);", f"answer + 1 + {chance});")
    record = explain(judge, *arguments)
    found = record["counterexample"]
    assert (found["deterministic"], record["diagnosis"]) == (False, None)
    assert found["other_results"][0]["actual"] != found["actual"]
    assert "does not always give the same" in judge("explain", *arguments).out


def test_when_the_budget_ends_the_best_so_far_is_given(judge):
    arguments = walk_with(judge, "printf(", "nanosleep(&(struct timespec){0, 500000000}, 0); answer += R > 3; printf(")
    start = time.monotonic()
    record = judge("explain", *arguments, "--json", "--budget", "1s", "--jobs", "1").json
    assert time.monotonic() - start < 60  # the probes alone would take half a minute, and the rest several
    assert record["budget_spent"] and record["counterexample"]["size"]["rows"] > 3
    assert record["runs"] <= 4 + 2  # what fits in the budget, the failing test, and one run to confirm


@pytest.mark.parametrize("language, name, source", [
    ("java", "Any.java", "class Any { public static void main(String[] a) { System.out.println(1); } }"),
    ("javascript", "a.js", "console.log(1)"), ("pypy", "a.py", "print(1)"), ("python", "a.py", "print(1)"),
    ("cpp20", "a.cpp", '#include <cstdio>\nint main() { std::puts("1"); }'),
])
def test_every_language(judge, language, name, source):
    judge.require_language(language)
    found = explain(judge, judge.problem(SPEC + TESTS), judge.write(name, source), "--language", language)
    assert (found["counterexample"]["input"], found["diagnosis"]) == ("1 1\n.\n", None)


def known_wrong(problem):
    """The first that it has of some mistakes that small inputs expose, or else any. Python needs no compiling."""
    names = ["wrong-neighbours", "missing-direction", "swapped-axes", "misread-rule", "misread-rule.jumps"]
    return min(CHECKOUT.glob(f"submissions/{problem}/wrong_answer/*"),
               key=lambda path: (path.suffix != ".py", [*names, path.stem].index(path.stem), path.name))


# The problems that have no input of 30 cells, or none on which that mistake shows.
MOST_CELLS = {"bursting-beads": 72, "cable-ducts": 2560, "deepest-sounding": 81, "drone-photos": 10000,
              "flip-dot-pattern": 64, "patchwork-quilt": 81, "pipe-elbows": 36, "plotter-lines": 121,
              "rival-roosters": 125, "stamp-card": 50, "star-belt": 361, "trial-plots": 81, "workshop-dust": 36}
# Its start is its goal only on a grid of one cell, so no input tells this mistake from `unvisited-is-zero`.
TWO_MISTAKES_FIT = {"bags-of-salt": "Testing for the goal only when pushing"}
# The answer is a grid, which is drawn beside the program's, so the reference has nothing to add.
ONLY_THE_OUTPUTS = {"bird-counts"}


@pytest.mark.parametrize("problem", BUNDLED)
def test_every_bundled_problem_is_explained_and_drawn(judge, problem):
    example = known_wrong(problem)
    record = explain(judge, problem, judge.write("mine" + example.suffix, example.read_text()), "--svg", "a.svg")
    assert record["counterexample"]
    if problem in TWO_MISTAKES_FIT:
        assert (mistake_of(record), record["clues"][0]["code"]) == (None, "likeness.several")
        assert TWO_MISTAKES_FIT[problem] in record["clues"][0]["message"]
    else:
        assert mistake_of(record) == example.name.split(".")[0]
    assert record["counterexample"]["size"]["cells"] <= MOST_CELLS.get(problem, 30)
    has_frames = any(".frame()" in path.read_text() for path in CHECKOUT.glob(f"problems/{problem}/solve.cpp"))
    title = r"Step \d+" if has_frames else "your output" if problem in ONLY_THE_OUTPUTS else "the reference"
    assert re.search(title, "".join(ElementTree.parse(judge.workspace / "a.svg").getroot().itertext()))


def test_state_left_over_needs_two_cases(judge):
    source = (CHECKOUT / "submissions/cabbage-patches/wrong_answer/stale-state.cpp").read_text()
    record = explain(judge, "1012", judge.write("a.cpp", source))
    assert (mistake_of(record), record["counterexample"]["size"]["cases"]) == ("stale-state", 2)


def test_an_interactive_failure_shows_the_dialogue_and_the_walk(judge):
    name = judge.write("a.py", "input()\nwhile input() != 'OUT':\n    print('R', flush=True)\n")
    found = explain(judge, "blind-maze", name)["counterexample"]
    assert [turn["from"] for turn in found["dialogue"]] == ["judge", "judge", "solution"] and found["actual"] == "R\n"
    text = judge("explain", "blind-maze", name).out
    assert "    > R\n" in text and "your route" in text and "runs into rock" in text


def test_a_grid_output_has_its_wrong_cells_marked(judge):
    name = judge.write("a.py", "for row in open(0).read().split()[4:]:\n    print('z' * len(row))\n")
    text = judge("explain", "paint-bucket", name).out
    assert text.count("[z]") == 1 and "(cells: 1)" in text


def test_raw_input_gets_its_smallest_failing_test(judge):
    judge.write("problems/sum/solve.py", "print(sum(map(int, input().split())))\n")
    problem = judge.problem("""
        format: 1
        title: Sum
        limits: {time: 1s, memory: 64MiB}
        input: raw
        reference: {file: solve.py}
        tests: [{input: "1 2 3 4 5\\n"}, {input: "1 2\\n"}, {input: "7 8 9 1\\n"}, {input: "1 1 1\\n"}, {input: "4\\n"}]
        """, "sum")
    name = judge.write("a.py", "print(sum(map(int, input().split()[:2])))\n")
    assert explain(judge, problem, name, "--svg", "a.svg")["counterexample"]["input"] == "1 1 1\n"
    assert "smallest failing test: 6 bytes" in judge("explain", problem, name).out


def test_every_input_tried_keeps_the_promise(judge):
    judge.write("problems/walk/promise.c", 'int main(void) { int rows; scanf("%d", &rows); return rows == 1; }')
    judge.problem(SPEC.partition("samples")[0] + "promise: {file: promise.c}\n" + TESTS, "walk")
    name = judge.write("a.c", WALK.replace("answer);", "answer + 1);"))
    assert explain(judge, "walk", name)["counterexample"]["input"] == "2 1\n.\n.\n"


def test_a_setters_own_mistake_is_named_with_its_own_hint(judge):
    arguments = walk_with(judge, "answer);", "answer > 2 ? answer * 2 : answer);")
    wrong = (judge.workspace / arguments[1]).read_text()
    judge.write("submissions/walk/wrong_answer/doubled.c", "// hint ko: 두 배입니다.\n// hint en: Halve it.\n" + wrong)
    assert mistake_of(explain(judge, *arguments)) is None
    judge.write("config/mistakes.yaml", "\ufeffformat: 1\r\nmistakes:\r\n  doubled: {what: Twice, hint: Look.}\r\n")
    diagnosis = explain(judge, *arguments, "--locale", "ko")["diagnosis"]
    assert (diagnosis["mistake"], diagnosis["what"], diagnosis["hint"]) == ("doubled", "Twice", "두 배입니다.")

    judge.write("config/mistakes.yaml", "format: 1\nmistakes:\n  doubled: {what: Twice, hnit: Look again.}\n")
    result = judge("explain", *arguments)
    assert result.status == 2 and 'config/mistakes.yaml:3:26: unknown key "hnit"; did you mean "hint"?' in result.err


def test_the_report_has_the_input_ready_to_paste_and_hostile_output_stays_text(judge):
    arguments = walk_with(judge, '"%d\\n"', r'"<script>\033[2J\377%d\n"')
    result = judge("explain", *arguments, "--svg", "a.svg", "--save", "a.in", "--locale", "ko")
    assert "\n1 1\n.\n" in result.out and "\x1b" not in result.out and "가장 작은 반례" in result.out
    assert (judge.workspace / "a.in").read_text() == "1 1\n.\n"
    picture = ElementTree.parse(judge.workspace / "a.svg").getroot()
    assert "<script>" in "".join(picture.itertext()) and not [each for each in picture.iter() if "script" in each.tag]


@pytest.mark.parametrize("options, complaint", [
    (("--budget", "10"), "with its unit"), (("--budget", "2h"), "1s to 1h"), (("--svg", "no/a.svg"), "does not exist"),
    (("--svg", "."), "is a folder"), (("--save", "./walk.c"), "the solution file itself"),
])
def test_a_bad_option_is_refused_before_any_work(judge, options, complaint):
    result = judge("explain", *walk_with(judge, "k < 4", "k < 3"), *options)
    assert (result.status, result.out) == (2, "") and complaint in result.err


def test_a_compile_error_has_nothing_to_explain(judge):
    record = explain(judge, *walk_with(judge, "k < 4", "k <"))
    assert (record["verdict"], record["counterexample"], record["diagnosis"]) == ("CE", None, None)
    assert "walk.c:" in record["compile_log"]


def test_a_failed_grade_on_a_terminal_gives_the_command_and_explain_shows_progress(judge):
    problem, name = walk_with(judge, "k < 4", "k < 2")
    (judge.workspace / name).rename(judge.workspace / "내 it's.c")
    assert "explain" not in judge("grade", problem, "내 it's.c").out
    command = re.search("gridjudge (explain .*?)\x1b", on_terminal(judge, "grade", problem, "내 it's.c"))[1]
    ran = subprocess.run(["bash", "-c", f"{judge.program} --cache {judge.cache} {command} --json"], cwd=judge.workspace,
                         capture_output=True)
    assert json.loads(ran.stdout)["file"] == "내 it's.c"
    assert re.search(r"\d+ runs · \d+/30 s", on_terminal(judge, "explain", problem, "내 it's.c"))
