"""A whole program's starter code reads the input, in every language, and solves nothing."""

import contextlib
import io
import json
import re
import sys

import pytest

from site_clients import running

# Every kind of part, with names that are keywords or that the starters use themselves.
PARTS = """
format: 1
title: Parts
limits: {time: 2s, memory: 256MiB}
cases: %s
vars: {R: 1..3, C: 1..3, H: 1..2, K: 0..2, big: 0..1000000000000000000, side: [N, S], new: 1..9}
input:
  - line: R C
  - line: H big side K
  - grid: {name: cube, rows: R, cols: C, layers: H, empty_line_after_layer: true, separator: " ", values: 0..99}
  - grid: {name: flags, rows: R, cols: C, separator: "", cells: {"0": free, "1": wall}}
  - grid: {name: marks, rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
  - grid: {name: words, rows: R, cols: C, separator: " ", cells: {"ab": free, "c": wall}}
  - grid: {name: stamps, count: K, rows: 1..2, cols: 1..2, separator: " ", values: 0..1}
  - list: {name: asks, count: K, each: i how, fields: {i: 1..9, how: [sum, max]}}
  - list: {name: moves, count: K, each: move, fields: {move: [U, D]}, layout: joined}
  - list: {name: pairs, count: K, each: a b, fields: {a: 1..9, b: 1..9}, layout: line}
  - line: new
reference: none
samples: [{input: %s, output: "%s"}]
tests: []
"""
CASES = ("1 2\n2 900000000000000001 N 1\n1 2\n\n30 4\n\n01\n.#\nab c\n1 2\n0 1\n7 max\nU\n5 6\n8\n",
         "1 2\n2 5 S 0\n1 2\n\n50 4\n\n10\n..\nc c\n\n\n9\n")
SUM = "cube[1][0][0] + flags[0][1] + NEW"
PRINT = {"c": 'printf("%d\\n", {});', "cpp17": 'cout << {} << "\\n";', "java": "System.out.println({});",
         "python": "print({})", "javascript": "console.log({});", "rust": 'println!("{{}}", {});',
         "go": "fmt.Println({})", "kotlin": "println({})", "csharp": "Console.WriteLine({});"}
FRAMINGS = {"eof": ("{count: 1..2, until: eof}", "{0}{1}"), "count": ("{count: 1..2}", "2\n{0}{1}"),
            "sentinel": ('{count: 1..2, until: "0 0"}', "{0}{1}0 0\n"),
            "label": ('{count: 2, count_line: false, label: "Case {case}"}', "Case 1\n{0}Case 2\n{1}")}


@pytest.mark.parametrize("language, framing", [*((each, "eof") for each in PRINT),
                                               *((each, framing) for each in ("c", "python", "javascript")
                                                 for framing in ("count", "sentinel", "label"))])
def test_a_starter_reads_every_kind_of_part(judge, language, framing):
    judge.require_language(language)
    cases, text = FRAMINGS[framing]
    problem = judge.problem(PARTS % (cases, json.dumps(text.format(*CASES)), "39\\n59"))
    starter = judge("problem", "starter", problem, language).out
    printing = PRINT[language].format(SUM.replace("NEW", re.search(r"\bnew_?\b(?! \w)", starter)[0]))
    source, places = re.subn(r"(//|#) Write your solution here\.", lambda _: printing, starter)
    record = judge.grade("solution", source, "--language", language, problem=problem)
    assert (places, record["verdict"]) == (1, "AC"), (source, record)


def test_the_python_starter_of_every_bundled_problem_reads_a_sample_to_its_end(home, monkeypatch):
    with running(home, "--workers", "0") as daemon:
        problems = [daemon.api("GET", f"/problems/{each['id']}") for each in daemon.api("GET", "/problems")["problems"]
                    if not each["is_function"]]
    assert len(problems) > 50
    for problem in problems:
        assert problem["starters"].keys() == problem["languages"].keys()
        reads = not problem["interactive"] and not problem["raw"]
        text = problem["samples"][0]["input"]
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(problem["starters"]["python"], {})
        assert (sys.stdin.read(), printed.getvalue()) == ("" if reads else text, ""), problem["id"]


def test_a_language_may_have_no_starter_and_a_wrong_snippet_is_refused(judge):
    judge.write("config/languages.yaml", "format: 1\nlanguages: {python: {starter: none}}\n")
    refused = judge("problem", "starter", judge.one_test(), "python")
    assert refused.status == 2 and "no starter code for Python 3" in refused.err
    judge.write("config/mine.yaml", "program: $body\nlop: x\n")
    judge.write("config/languages.yaml", "format: 1\nlanguages: {python: {starter: mine.yaml}}\n")
    assert "mine.yaml:2:1" in judge("problem", "starter", judge.one_test(), "python").err
