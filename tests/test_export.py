"""problem export. The programs of a package are built and run here as another judge would, outside the sandbox."""

import random
import re
import subprocess
import sys
import zipfile

import pytest

HEAD = "format: 1\ntitle: Mine\nlimits: {time: 1500ms, memory: 100MiB}\n"

# The answer is the number of groups of free cells. In the sample it is 2, and in the other tests 1, 3 and 4.
ROW = HEAD + """
vars: {C: 1..9}
input:
  - line: C
  - grid: {rows: 1, cols: C, separator: "", cells: {".": free, "#": wall}}
reference: {use: components, of: free, moves: orthogonal, report: count}
samples: [{input: "3\\n.#.\\n", output: "2", note: Two groups.}]
tests: [{input: "2\\n..\\n"}, {input: "5\\n.#.#.\\n"}, {input: "7\\n.#.#.#.\\n"}]
"""
GROUPS = "input(); n = len(input().replace('#', ' ').split())\n"

SUBTASKS = """
subtasks:
  - {name: 짧은 줄, points: 12.5, vars: {C: 1..3}}
  - {name: middle, points: 20, vars: {C: 5..5}, needs: [짧은 줄]}
  - {name: long, points: 30, vars: {C: 7..9}}
"""

FORMATS = {
    "markers": ("""
vars: {R: 3..5, int: "max(3, R-1)..6"}
cases: {count: 1..2, until: "0 0", total_cells: 32}
input:
  - line: R int
  - grid: {rows: R, cols: int, separator: "", cells: {".": free, '"': wall, '\\': start, "?": fire}, border: wall,
           markers: {start: 1, fire: 0..R-3}}
  - line: gr gc
points: {base: 1, goal: {row: gr, col: gc, cell: [free, start]}}
require: ["connected(start, goal, free)", "components(free) <= 1 or count(fire) == 1"]
""", ['4 5\n"""""\n"\\.""\n"?.""\n"""""\n3 3\n3 4\n""""\n".\\"\n""""\n2 2\n0 0\n', '3 3\n"""\n"\\"\n"""\n2 2\n0 0\n']),
    "sparse": ("""
vars: {R: 1..3, C: 1..4, H: 1..2, K: 0..R*C}
cases: {count: 1..2}
input:
  - line: C R H K
  - sparse: {rows: R, cols: C, layers: H, count: K, each: col layer row, base: 1, listed: seed, rest: soil}
require: components(seed) <= 2
""", ["2\n3 2 2 3\n1 1 1\n1 2 1\n3 2 2\n1 1 1 0\n", "1\n4 3 1 2\n4 1 3\n2 1 2\n"]),
    "numbers": ("""
vars: {N: 1..3, A: -9..9, B: -3..3}
cases: {count: 2..3, until: eof}
input:
  - line: A N B
  - grid: {rows: N, cols: 2, separator: " ", values: -2..11, markers: {-2: 0..1}}
points: {corner: {row: N-1, col: abs(B) % 2, cell: -1..10}}
require: ["not 0 != B <= A / B == -2", "B == 0 or A % B != -1", "max(A, B, count(0, -1)) - min(A, -B) != 6"]
""", ["-7 2 2\n-2 10\n0 11\n3 1 -3\n3 4\n", "0 1 0\n1 1\n2 1 -2\n0 -1\n-4 1 3\n9 9\n"]),
    "board": ("""
vars: {L: 2..9, Z: 0..9223372036}
input:
  - line: L
  - board: {rows: L, cols: L}
  - line: r c
  - line: Z
points: {start: {row: r, col: c}}
require: Z * 1000000000 + 854775807 + r != count(free)
""", ["3\n0 2\n9223372036\n", "2\n1 1\n0\n"]),
    "lists": ("""
vars: {N: 2..4, d: [up, "?"], K: 0..4, Q: 0..3}
cases: {count: 2, count_line: false, label: "#{case} {case}", total_items: 16}
input:
  - line: N d K
  - grid: {rows: N, cols: 3, separator: "", cells: {".": free, '"': wall}}
  - list: {name: seeds, count: K, each: c r, fields: {r: 0..4, c: 1..4}, distinct: r c,
           at: {row: r, col: c, base: 1, cell: free}}
  - line: Q
  - list: {name: areas, count: Q, layout: line, each: t a b how, fields: {a: 0..3, b: a..4, t: 0..9, how: [x, "?"]},
           rising: t, at: {row: a..b-1, col: 0..1}, require: t + d != 5}
  - list: {name: steps, count: 1..3, layout: joined, each: w n, fields: {w: [".", "?"], n: 0..3},
           rising: {field: n, strictly: false}}
require: [covered(seeds) == K, covered(areas) == 2 * Q]
""", ['#1 1\n2 up 2\n...\n"..\n1 1\n2 1\n2\n1 0 1 x 3 1 2 ?\n.1?1?3\n'
      '#2 2\n3 ? 0\n...\n...\n...\n0\n\n?0\n']),
    "grids": ("""
vars: {R: 3..4, K: 0..2}
input:
  - line: R K
  - grid: {name: room, rows: R, cols: 3, separator: "", cells: {".": free, "?": fan},
           markers: {fan: {count: 1..2, shape: 2x1, row: 1..R-1, col: 0..1}}}
  - grid: {name: order, rows: 1, cols: R, separator: " ", values: 1..6, distinct: true}
  - grid: {name: stamps, count: K, rows: 1..2, cols: 2..3, separator: " ", values: 0..3, markers: {0: 0..1}}
""", ["3 2\n...\n?..\n?..\n1 3 5\n1 2\n0 1\n2 3\n1 1 1\n3 2 0\n", "4 0\n...\n?..\n??.\n.?.\n6 1 2 4\n"]),
    "layers": ("""
vars: {L: 1..3, R: 1..2}
cases: {count: 1..2, until: eof}
input:
  - line: L R
  - grid: {name: decks, rows: R, cols: 2, layers: L, separator: "", empty_line_after_layer: true,
           cells: {".": free, "?": wall}}
  - grid: {name: loads, rows: 1, cols: 2, layers: 2, separator: " ", empty_line_after_layer: true, values: 0..9}
""", ["2 2\n.?\n..\n\n??\n?.\n\n4 5\n\n3 6\n\n", "1 1\n..\n\n5 5\n\n4 4\n\n1 1\n?.\n\n3 4\n\n5 6\n\n"]),
    "ragged": ("""
vars: {N: 1..4, W: 1..3}
input:
  - line: N W
  - grid: {rows: N, cols: 3, row_length: row..W+1, separator: "", cells: {".": free, "?": wall}}
""", ["3 2\n.\n?..\n..\n", "2 1\n..\n?\n"]),
}


def export(judge, problem, *options):
    result = judge("problem", "export", problem, "--json", *options)
    assert result.status == 0, result
    return judge.workspace / result.json["path"], result.json


def codes(record):
    return [finding["code"] for finding in record["findings"]]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def built(source, standard="c++17"):
    if source.suffix == ".py":
        return [sys.executable, source]
    compiler = ["gcc"] if source.suffix == ".c" else ["g++", f"-std={standard}"]
    program = source.parents[3] / f"{source.parent.name}-{source.stem}"
    subprocess.run([*compiler, "-O0", "-Wall", "-Werror", "-o", program, source], check=True)
    return [program]


def run(command, text):
    return subprocess.run(command, input=text.encode(), capture_output=True, timeout=60)


def verdicts(package, test, outputs, *flags):
    [source] = package.glob("output_validators/*/*")
    files = [package / "data" / f"{test}.in", package / "data" / f"{test}.ans", f"{package.parent}/"]
    command = built(source) + files + list(flags)
    return [run(command, output).returncode for output in outputs]


def mutated(text, rng):
    """Mostly changes that keep the layout, since those reach the rules."""
    lines = text.splitlines(keepends=True)
    line, place = rng.randrange(len(lines)), rng.randrange(len(text))
    number = rng.choice(list(re.finditer(r"-?\d+", text)))
    symbols = [index for index, each in enumerate(text) if each in '."\\?'] or [place]
    cell = rng.choice(symbols)
    return rng.choices([
        text[:number.start()] + str(int(number[0]) + rng.choice([-3, -2, -1, 1, 2, 3])) + text[number.end():],
        text[:cell] + rng.choice('.."\\?') + text[cell + 1:],
        text[:number.start()] + rng.choice(["0", "+", "-", "9" * 19]) + text[number.start():],
        text[:place] + rng.choice(" \n\r\t\0é") + text[place:],
        text[:place] + text[place + 1:],
        "".join(lines[:line] + lines[line:line + 1] * rng.choice([0, 2]) + lines[line + 1:]),
        rng.choice([text[:place], text + "\n", text + text]),
    ], [12, 8 if len(symbols) > 1 else 0, 1, 1, 1, 1, 1])[0]


@pytest.mark.parametrize("name", FORMATS)
def test_the_input_validator_agrees_with_strict_validation(judge, name):
    keys, inputs = FORMATS[name]
    judge.write("problems/mine/solve.py", "print(1)")
    files = [judge.write(f"problems/mine/{index}.in", text) for index, text in enumerate(inputs)]
    tests = ", ".join(f"{{file: {index}.in}}" for index in range(len(files)))
    package, _ = export(judge, judge.problem(f"{HEAD}{keys}reference: {{file: solve.py}}\ntests: [{tests}]\n"))
    validator = built(package / "input_validators/format/format.cpp")
    rng = random.Random(name)
    seen = []
    for text in dict.fromkeys(inputs + [mutated(rng.choice(inputs), rng) for _ in range(90)]):
        ours = judge("problem", "validate", "mine", "-", "--strict", stdin=text.encode())
        seen.append(run(validator, text).returncode)
        assert seen[-1] == (42 if ours.status == 0 else 43), (text, ours)
    assert seen.count(42) > len(inputs) and seen.count(43) > 20


def test_the_layout_of_a_package(judge):
    judge.problem(ROW.replace("title: Mine", "title: {en: 'Cats & \"Dogs\"', ko: 고양이}") + """
tags: [flood fill, bfs]
order: 3
credits: {author: "Kim: the setter", license: MIT}
""", "My-Row_2")
    judge.write("problems/My-Row_2/statement.en.md", "50% of it. ![a map](art/map.png) ![a sketch](sketch.svg)\n")
    judge.write("problems/My-Row_2/statement.ko.md", "이야기 ![지도](art/map.png)\n")
    judge.write("problems/My-Row_2/art/map.png", b"\x89PNG")
    for name in ["accepted/풀이.py", "accepted/정답.py", "wrong_answer/one.py", "brute_force/slow.py", "rejected/a.py"]:
        judge.write(f"submissions/My-Row_2/{name}", GROUPS + "print(n)")
    judge.write("submissions/My-Row_2/accepted/quick.java", "class Pair {}\nclass Solver { static void main() {} }")
    package, record = export(judge, "My-Row_2")

    assert package.name == "myrow2"
    assert record["files"] == sorted(str(path.relative_to(package)) for path in package.rglob("*") if path.is_file())
    assert [name for name in record["files"] if not name.startswith("data/secret")] == [
        ".timelimit", "data/sample/1-sample-1.ans", "data/sample/1-sample-1.in", "domjudge-problem.ini",
        "gridjudge.yaml", "input_validators/format/format.cpp", "problem.yaml", "problem_statement/art/map.png",
        "problem_statement/problem.en.tex", "problem_statement/problem.ko.tex", "submissions/accepted/Solver.java",
        "submissions/accepted/program.py", "submissions/accepted/programpy-2/program.py",
        "submissions/wrong_answer/one.py"]
    assert [path.read_text() for path in sorted(package.glob("data/secret/*.ans"))] == ["1\n", "3\n", "4\n"]
    assert (package / ".timelimit").read_text() == "1.5\n"
    assert (package / "submissions/accepted/program.py").read_text().startswith("#!/usr/bin/env python3\ninput()")
    assert re.fullmatch(r'''name: "Cats & \\"Dogs\\""
uuid: "[0-9a-f-]{36}"
author: "Kim: the setter"
keywords: "flood-fill bfs"
limits:
  memory: 100
  output: 64
  code: 512
validation: default
validator_flags: "case_sensitive"
''', (package / "problem.yaml").read_text())

    english = (package / "problem_statement/problem.en.tex").read_text()
    assert english.startswith("\\problemname{Cats \\& ``Dogs''}\n%% plainproblemname: Cats & \"Dogs\"\n\n50\\% of it.")
    assert "{art/map.png} a sketch" in english and "Two groups." in english and ".#." not in english
    assert "Noto Serif CJK KR" in (package / "problem_statement/problem.ko.tex").read_text().splitlines()[0]
    assert [(finding["code"], finding.get("file")) for finding in record["findings"]] == [
        ("export.image_kind", "problems/My-Row_2/statement.en.md"), ("export.no_folder", "brute_force/slow.py"),
        ("export.no_folder", "rejected/a.py"), ("export.license", "problems/My-Row_2/problem.yaml"),
        ("export.spaced_tags", None), ("export.allowances", None), ("export.no_place", None)]

    archive, zipped = export(judge, "My-Row_2", "--out", "away/My-Row.zip")
    assert codes(zipped)[-1] == "export.package_name"
    with zipfile.ZipFile(archive) as opened:
        assert {name: opened.read(name) for name in opened.namelist()} == {
            name: (package / name).read_bytes() for name in record["files"]}


def test_examples_in_rust_go_and_kotlin_get_names_that_other_judges_can_run(judge):
    for name in ("a.rs", "a.go", "one-way.kt", "other.kt"):
        judge.write(f"submissions/mine/accepted/{name}", f"// {name}\n")
    accepted = export(judge, judge.problem(ROW))[0] / "submissions/accepted"
    assert {path.read_text(): path.name for path in accepted.rglob("*") if path.is_file()} == {
        "// a.rs\n": "a.rs", "// a.go\n": "a.go", "// one-way.kt\n": "Main.kt", "// other.kt\n": "Main.kt"}


def test_subtasks_become_groups_and_decide_where_examples_go(judge):
    judge.write("submissions/mine/accepted/all.py", GROUPS + "print(n)")
    judge.write("submissions/mine/wrong_answer/some.py", GROUPS + "print(min(n, 3))")
    judge.write("submissions/mine/rejected/none.py", "raise SystemExit(1)")
    package, _ = export(judge, judge.problem(ROW + SUBTASKS))
    groups = {group.name: [path.stem for path in sorted(group.glob("*.in"))]
              for group in (package / "data/secret").iterdir() if group.is_dir()}
    assert groups == {"1": ["1-sample-1", "2-given-1"], "2-middle": ["1-sample-1", "2-given-1", "3-given-2"],
                      "3-long": ["4-given-3"]}
    repeated = package / "data/secret/2-middle/2-given-1.in"
    assert str(repeated.readlink()) == "../1/2-given-1.in" and repeated.read_text() == "2\n..\n"
    assert "accept_score: 12.5\n" in (package / "data/secret/1/testdata.yaml").read_text()
    assert "range: 0 62.5\n" in (package / "data/testdata.yaml").read_text()
    assert {folder.name: names_in(folder) for folder in package.glob("submissions/*")} == {
        "accepted": ["all.py"], "partially_accepted": ["some.py"], "run_time_error": ["none.py"]}


@pytest.mark.parametrize("checker, flags", [
    ("{use: tokens, ignore_case: true, exact_spaces: true}", "space_change_sensitive"),
    ("{use: tolerance, within: 0.001}", "case_sensitive float_tolerance 0.001"),
    ("{use: tolerance, relative: 0.5}", "case_sensitive float_relative_tolerance 0.5")])
def test_comparisons_become_flags(judge, checker, flags):
    package, _ = export(judge, judge.problem(f"{ROW}checker: {checker}\n"))
    assert f'validation: default\nvalidator_flags: "{flags}"\n' in (package / "problem.yaml").read_text()


def test_lines_get_a_validator(judge):
    spec = ROW.replace('output: "2"', 'output: "A b\\n\\n2"') + 'output: "A b\\n\\n{answer}"\n'
    package, _ = export(judge, judge.problem(spec + "checker: {use: lines, ignore_case: true}\n"))
    assert 'validation: custom\nvalidator_flags: "ignore_case"\n' in (package / "problem.yaml").read_text()
    outputs = ["a B \r\n\n2\n\n \n", "A b\n\n2", "A  b\n\n2\n", "A b\n2\n", " A b\n\n2\n", "A b\n\n2\n\nx", "A b\n", ""]
    assert verdicts(package, "sample/1-sample-1", outputs, "ignore_case") == [42, 42] + [43] * 6


def test_a_route_gets_a_validator_and_a_solution(judge):
    package, _ = export(judge, judge.problem(HEAD + """
vars: {R: 1..30, C: 1..30, K: 0..2}
cases: {count: 1..3}
input:
  - line: R C K
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
points: {start: {row: 0, col: 0, cell: free}, goal: {row: R-1, col: C-1, cell: free}}
reference: {use: shortest_path, from: start, to: goal, moves: king, corners: barred_by_either, through: free,
            break: {cells: wall, at_most: K}, count: cells, route: UDLRabcd, unreachable: none}
checker: route
samples: [{input: "2\\n3 3 1\\n.#.\\n.#.\\n.#.\\n1 3 0\\n.#.\\n", output: "5\\nRRDD\\nnone\\n"}]
tests: [{family: random, size: [4x5, max], density: 0.4, count: 3}]
"""))
    assert (package / "data/sample/1-sample-1.ans").read_text() == "5\nRRDD\nnone\n"
    right = ["5 DDRR none", "5\nDRRD\nnone\n"]
    wrong = ["5 RDDR none", "3 dd none", "5 DDRR", "5 DDRR none 1", "5 DDRR 3 RR", "none none", "7 DUDDRR none",
             "5 UDRR none", "5 DDRx none", "5 DDRU none", "5 DDR none", "05 DDRR none", "0", "", "\0"]
    assert verdicts(package, "sample/1-sample-1", right + wrong) == [42] * len(right) + [43] * len(wrong)

    solution = built(package / "submissions/accepted/reference.cpp", "c++20")
    inputs = sorted(package.glob("data/secret/*.in"))
    assert len(inputs) == 6
    for path in inputs:
        assert run(solution, path.read_text()).stdout == path.with_suffix(".ans").read_bytes()


PATH = "from: start, to: goal, through: [free, fire], unreachable: no way"


@pytest.mark.parametrize("keys", [
    f"reachable, {PATH}, moves: [[0, 1], [1, 0]], reachable: 'is there a way?'",
    "area, from: start, through: free, moves: king, corners: barred_by_both",
    "components, of: equal, moves: orthogonal, report: [count, largest, sizes], separator: ' '",
    f"shortest_path, {PATH}, moves: orthogonal, count: moves, jump: {{moves: knight, at_most: R-3}}",
    f"cheapest_path, {PATH}, moves: orthogonal, start: paid, costs: {{free: 1, fire: 7}}",
    "spread, from: fire, through: free, moves: orthogonal, report: [steps, reached], unreached: never",
    "flood_fill, from: start, paint: o, moves: orthogonal"], ids=lambda keys: keys.split(",")[0])
def test_a_built_in_becomes_a_solution_that_prints_the_answers(judge, keys):
    package, _ = export(judge, judge.problem(HEAD + f"reference: {{use: {keys}}}" + """
vars: {R: 1..6, C: 1..6}
cases: {count: 1..3}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {".": free, "#": wall, F: fire}}
points: {start: {row: 0, col: 0}, goal: {row: R-1, col: C-1}}
output: "Case {case}: {answer}"
tests:
  - {input: "2\\n4 4\\n. . # F\\nF # . .\\n. . # .\\n# F . .\\n1 1\\nF\\n"}
  - {input: "2\\n2 3\\n. # .\\n# . .\\n3 3\\nF . .\\n. F .\\n. . .\\n"}
"""))
    solution = built(package / "submissions/accepted/reference.cpp", "c++20")
    inputs = sorted(package.glob("data/secret/*.in"))
    assert len(inputs) == 2
    for path in inputs:
        assert run(solution, path.read_text()).stdout == path.with_suffix(".ans").read_bytes()


# In testlib's protocol, these accept a number within their argument of the answer, and fail on "jury".
CHECKERS = {"check.c": """
    #include <stdio.h>
    #include <stdlib.h>
    #include "near.h"
    #include "near.h"
    int main(int count, char** words) {
      char given[9] = "";
      int wanted = 0;
      if (fscanf(fopen(words[2], "r"), "%8s", given) != 1) return 8;
      if (count != 5 || given[0] == 'j' || fscanf(fopen(words[3], "r"), "%d", &wanted) != 1) return 3;
      fputs("too far", stderr);
      return !is_near(atoi(given), wanted, atoi(words[4]));
    }
    """, "check.py": """
    from __future__ import annotations
    import sys
    given, wanted = (open(name).read() for name in sys.argv[2:4])
    print("too far", file=sys.stderr)
    sys.exit(8 if not given else 3 if "j" in given else abs(int(given) - int(wanted)) > int(sys.argv[4].split()[0]))
    """}


def with_checker(judge, name):
    judge.write(f"problems/mine/{name}", CHECKERS[name])
    judge.write("problems/mine/near.h", "#pragma once\nint is_near(int a, int b, int by) { return abs(a - b) <= by; }")
    return ROW + f"checker: {{file: {name}, protocol: testlib, arguments: ['1 \"or\" \\ 덜']}}\n"


@pytest.mark.parametrize("name", CHECKERS)
def test_a_testlib_checker_is_adapted(judge, name):
    package, _ = export(judge, judge.problem(with_checker(judge, name)))
    assert verdicts(package, "secret/3-given-2", ["3", "4", "", "jury", "5"]) == [42, 42, 43, 1, 43]
    assert (judge.workspace / "judgemessage.txt").read_text().strip() == "too far"


def test_promises_become_input_validators(judge):
    judge.write("problems/mine/short.py", "import sys\nsys.exit(len(input()) > int(sys.argv[-1]))")
    judge.write("problems/mine/lacks.c", """
        #include <stdio.h>
        int main(int count, char** words) { return count == 3 && getchar() != words[1][0] ? 42 : 43; }
        """)
    judge.write("problems/mine/solve.py", "print(1)")
    package, _ = export(judge, judge.problem(HEAD + """
input: raw
promise: [{file: short.py}, {file: lacks.c, protocol: kattis, arguments: x}]
reference: {file: solve.py}
tests: [{input: "a", promise_arguments: "1"}, {input: "b", promise_arguments: "1"},
        {input: "abc", promise_arguments: "3"}]
"""))
    assert names_in(package / "submissions/accepted") == ["solve.py"]
    assert [(len(list(group.glob("*.in"))), (group / "testdata.yaml").read_text())
            for group in sorted(package.glob("data/secret/*"))] == [(2, 'input_validator_flags: "1"\n'),
                                                                    (1, 'input_validator_flags: "3"\n')]
    validators = [built(source) + ["2"] for source in sorted(package.glob("input_validators/*/*"))]
    assert [[run(each, text).returncode for each in validators] for text in ["ab\n", "abc\n", "x\n"]] == [
        [42, 42], [43, 42], [42, 43]]


def interactive(judge):
    """The solution is told the row, and must reply with the answer."""
    judge.write("problems/mine/talk.py", """
        import sys
        print(open(sys.argv[1]).read(), end="", flush=True)
        sys.exit(sys.stdin.readline() != open(sys.argv[3]).read())
        """)
    return (ROW.replace("note: Two groups.", 'dialogue: "< 3\\n< .#.\\n> 2\\n"')
            + "interactor: {file: talk.py, protocol: testlib}\n")


def test_an_interactive_sample_is_shown_only_as_its_dialogue(judge):
    judge.write("submissions/mine/accepted/all.py", GROUPS + "print(n)")
    spec = interactive(judge).replace("samples: [", 'samples: [{input: "1\\n#\\n", output: "0"}, ')
    package, record = export(judge, judge.problem(spec))
    assert "validation: custom interactive\n" in (package / "problem.yaml").read_text()
    assert names_in(package / "data/sample") == ["2-sample-2.ans", "2-sample-2.in", "2-sample-2.interaction"]
    assert (package / "data/sample/2-sample-2.interaction").read_text() == "<3\n<.#.\n>2\n"
    assert (package / "data/secret/1-sample-1.in").exists() and "export.no_dialogue" in codes(record)


@pytest.mark.parametrize("more, options, code", [
    ("", [], "export.no_accepted"), ("checker: tokens\n", [], "export.interactor_and_checker"),
    ("", ["--format", "oj"], "export.oj_interactive"), ("", ["--format", "katis"], "export.unknown_format")])
def test_what_cannot_be_exported_is_refused(judge, more, options, code):
    result = judge("problem", "export", judge.problem(interactive(judge) + more), "--json", *options)
    assert (result.status, result.json["error"]["code"]) == (2, code)
    assert names_in(judge.workspace) == ["problems"]


@pytest.mark.parametrize("there, options", [
    ("mine/notes.txt", []), ("mine.zip", ["--out", "mine.zip"]), ("test/sample-1.in", ["--format", "oj"])])
def test_nothing_is_overwritten(judge, there, options):
    judge.write(there, "my own")
    result = judge("problem", "export", judge.problem(ROW), "--json", *options)
    assert (result.status, result.json["error"]["code"]) == (2, "export.exists")
    assert (judge.workspace / there).read_text() == "my own"


FUNCTION = HEAD + """
vars: {C: 1..9}
input: [line: C, grid: {name: row, rows: 1, cols: C, separator: "", cells: {".": free, "#": wall}}]
function: {convention: programmers, signature: "int[] solution(string[] row)"}
reference: {file: solve.py}
samples: [{input: '["..#."]', output: "[2, 1]"}]
tests: []
"""
LENGTHS = "input(); lengths = [len(part) for part in input().replace('#', ' ').split()]\n"


def test_a_function_problem_is_exported_in_its_standard_input_form(judge):
    judge.write("problems/mine/solve.py", LENGTHS + "print(*lengths)")
    judge.write("problems/mine/statement.en.md", "A row.\n\n## Returns\n\nThe length of each part.\n")
    judge.write("submissions/mine/accepted/a.py", "def solution(row): return [2, 1]")
    package, record = export(judge, judge.problem(FUNCTION))
    assert {"export.function", "export.function_example"} <= set(codes(record))
    assert [path.read_text() for path in sorted(package.glob("data/sample/*.[ai]n*"))] == ["2 1\n", "4\n..#.\n"]
    assert names_in(package / "submissions/accepted") == ["solve.py"]
    statement = " ".join((package / "problem_statement/problem.en.tex").read_text().split())
    assert re.search("{Input}.*{Output}.* separated by spaces. The length of each part", statement)
    assert "Parameters" not in statement


@pytest.mark.parametrize("more, printed, words", [
    (", any_order: true", "*lengths", "the result of solution may be in any order"),
    ("", "lengths", "the answer of sample-1 is not in the plain text form")])
def test_a_function_whose_results_cannot_be_compared_as_text_is_refused(judge, more, printed, words):
    judge.write("problems/mine/solve.py", f"{LENGTHS}print({printed})")
    result = judge("problem", "export", judge.problem(FUNCTION.replace('row)"', 'row)"' + more)))
    assert result.status == 2 and words in " ".join(result.err.split())


def test_samples_for_oj(judge):
    folder, record = export(judge, judge.problem(ROW + "checker: {use: tolerance, within: 0.01}\n"), "--format", "oj")
    assert {path.name: path.read_text() for path in (folder / "test").iterdir()} == {
        "sample-1.in": "3\n.#.\n", "sample-1.out": "2\n"}
    assert "oj test -e 0.01" in record["findings"][0]["message"]


def graded(judge, problem):
    records = judge("grade", problem, "solutions", "--json").lines
    return {record["file"].removeprefix("solutions/"): (record["verdict"], record["score"], record["time_limit_ms"])
            for record in records}


@pytest.mark.parametrize("spec_for, expected", [
    (lambda judge: ROW + SUBTASKS, {"all": ("AC", 100), "capped": ("WA", 52), "over": ("WA", 48), "crash": ("RTE", 0)}),
    (lambda judge: with_checker(judge, "check.c"),
     {"all": ("AC", 100), "capped": ("AC", 100), "over": ("WA", 0), "crash": ("RTE", 0)}),
    (interactive, {"all": ("AC", 100), "capped": ("WA", 0), "over": ("WA", 0), "crash": ("RTE", 0)})],
    ids=["subtasks", "checker", "interactive"])
def test_export_then_import_keeps_verdicts_scores_and_limits(judge, spec_for, expected):
    for name, last_line in [("all", "print(n)"), ("capped", "print(min(n, 3))"), ("over", "print(n + 2 * (n == 1))"),
                            ("crash", "raise SystemExit(1)")]:
        judge.write(f"solutions/{name}.py", GROUPS + last_line)
    judge.write("submissions/mine/accepted/all.py", GROUPS + "print(n)")
    package, _ = export(judge, judge.problem(spec_for(judge)), "--out", "it.zip" if spec_for is interactive else "it")
    imported = judge("problem", "import", package, "--id", "again")
    assert imported.status == 0, imported
    before = graded(judge, "mine")
    assert before == {f"{name}.py": (*result, 6500) for name, result in expected.items()}
    assert graded(judge, "again") == before


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_export_then_import_keeps_the_subtasks_and_says_nothing_twice(judge, locale):
    """The format has no place for this licence, so only the statement can carry it."""
    judge.problem(ROW + SUBTASKS + "credits: {author: Kim, source_url: 'https://example.org/row', license: MIT}\n")
    judge.write(f"problems/mine/statement.{locale}.md", "A story.\n")
    package, _ = export(judge, "mine")
    assert judge("problem", "import", package, "--id", "again").status == 0
    statement = judge("problem", "show", "again", "--locale", locale, "--json").json["statement"].replace("\\", "")
    said = ["Kim", "example.org/row", "MIT", "- `짧은 줄`", "- `middle`", "- `long`", "12.5"]
    assert {words: statement.count(words) for words in said} == dict.fromkeys(said, 1), statement

    solution = judge.write("a.py", GROUPS + "print(min(n, 3))")
    before, after = (judge("grade", problem, solution, "--json").json["subtasks"] for problem in ("mine", "again"))
    assert after == before and [each["points"] for each in after] == [12.5, 20, 0]


def test_a_java_example_with_two_main_classes_is_named_after_the_one_that_the_judge_runs(judge):
    main = "{ public static void main(String[] words) { System.out.println(1); } }\n"
    judge.write("submissions/one/accepted/Solution.java", f"class Dsu {main}class Solution {main}")
    judge.write("submissions/one/accepted/Other.java", f"class Other {main}class Main {main}")
    _, record = export(judge, judge.one_test(tests="[{family: fill, size: 2, with: free}]"))
    assert [name for name in record["files"] if name.endswith(".java")] == [
        "submissions/accepted/Main.java", "submissions/accepted/Solution.java"]
