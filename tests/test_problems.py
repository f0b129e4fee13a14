"""The `problem` commands, and every part of a spec that runs a program."""

import hashlib

import pytest

from harness import notes, words

MAZE_ROUTE = """
    format: 1
    title: Maze Route
    limits: {time: 1s, memory: 256MiB}
    vars: {n: 1..1000, m: 1..1000}
    input:
      - line: n m sx sy tx ty
      - grid: {rows: n, cols: m, separator: "", cells: {".": free, "#": wall}}
    points:
      start: {row: sx, col: sy, cell: free}
      goal: {row: tx, col: ty, cell: free}
    reference: {file: solve.cpp}
    samples:
      - {input: "2 3 0 0 0 2\\n.#.\\n...\\n", output: "4\\n"}
    tests:
      - {family: random, size: [4x6, 30x20], density: 0.3, count: 5}
      - {family: maze, size: max}
"""
SOLVE = """
    #include <cstdio>
    #include <gridjudge/shortest_path.hpp>
    int main() {
      gridjudge::Shape shape;
      gridjudge::Point from, to;
      scanf("%d %d %d %d %d %d", &shape.rows, &shape.cols, &from.row, &from.col, &to.row, &to.col);
      gridjudge::Grid<char> grid(shape);
      for (char& cell : grid) scanf(" %c", &cell);
      auto is_free = [](char cell) { return cell == '.'; };
      printf("%d\\n", shortest_distance(grid, from, to, gridjudge::Moves::orthogonal(), is_free).value_or(-1));
    }
"""


def written_tests(judge, problem, *options):
    result = judge("problem", "tests", problem, "--out", "out", *options)
    assert result.status == 0, result
    files = {path.name: path.read_text() for path in (judge.workspace / "out").iterdir()}
    for path in (judge.workspace / "out").iterdir():
        path.unlink()
    return files


def test_a_reference_program_gives_the_answers_that_the_built_in_does(anyone):
    anyone.write("problems/mine/solve.cpp", SOLVE)
    by_program = written_tests(anyone, anyone.problem(MAZE_ROUTE))
    built_in = ("{use: shortest_path, from: start, to: goal, moves: orthogonal, through: free, count: moves, "
                "unreachable: -1}")
    assert written_tests(anyone, anyone.problem(MAZE_ROUTE.replace("{file: solve.cpp}", built_in))) == by_program
    assert len(by_program) == 24 and by_program["sample-1.ans"] == "4\n" and int(by_program["maze-1.ans"]) > 10000


def test_the_default_tests_keep_a_rule_on_the_points_and_an_impossible_rule_is_named(judge):
    judge.write("problems/mine/solve.cpp", SOLVE)
    spec = MAZE_ROUTE[:MAZE_ROUTE.index("samples:")].replace("1..1000", "1..12")
    tests = written_tests(judge, judge.problem(spec + "require: [sx != tx or sy != ty]\n"))
    points = [text.split()[2:6] for name, text in tests.items() if name.endswith(".in")]
    assert len(points) > 20 and all(each[:2] != each[2:] for each in points)
    refused = judge("problem", "tests", judge.problem(spec + "require: [sx > n + tx]\n"), "--out", "out")
    assert refused.status == 2 and "sx > n+tx" in " ".join(refused.err.split())


def test_tests_do_not_depend_on_the_cache_or_the_threads(judge):
    assert written_tests(judge, "ripening", "--cache", "a", "-j", "1") == written_tests(judge, "ripening", "-j", "5")


def test_a_changed_reference_gives_changed_answers(judge):
    judge.problem(MAZE_ROUTE.replace("solve.cpp", "solve.py").replace("size: max", "size: 3x3"))
    for other in (5, 6):
        judge.write("problems/mine/solve.py", f"print(4 if input() == '2 3 0 0 0 2' else {other})")
        assert written_tests(judge, "mine")["maze-1.ans"] == f"{other}\n"


@pytest.mark.parametrize("source, status, message", [
    ("int main() { nonsense }", 2, "problem.yaml:11:19: problems/mine/solve.cpp does not compile"),
    ("int main() { return 4; }", 3, "solve.cpp failed: it exited with status 4"),
    ('#include <cstdio>\nint main() { puts("5"); }', 2, "problem.yaml:13:48: the reference disagrees with this sample"),
])
def test_a_broken_reference_is_never_charged_to_the_solution(judge, source, status, message):
    judge.write("problems/mine/solve.cpp", source)
    result = judge("grade", judge.problem(MAZE_ROUTE), judge.write("a.py", "print(4)"))
    assert result.status == status and message in " ".join((result.out + result.err).split())


def test_a_broken_spec_gets_every_fault_with_its_place(judge):
    spec = MAZE_ROUTE.replace("1s", "1").replace("family: maze", "family: mase").replace("density", "densty")
    result = judge("grade", judge.problem(spec), judge.write("a.py", "print(4)"))
    assert result.status == 2 and result.err.splitlines() == [
        'problems/mine/problem.yaml:3:16: expected a time with its unit, from 10 ms to 600 s, found "1"',
        "problems/mine/problem.yaml:11:19: solve.cpp: no such file",
        'problems/mine/problem.yaml:15:42: unknown key "densty"; did you mean "density"?',
        'problems/mine/problem.yaml:16:14: unknown family "mase"; did you mean "maze"?']


def test_a_spec_cannot_name_a_file_outside_its_folder(judge):
    judge.write("private.cpp", SOLVE)
    judge.problem(MAZE_ROUTE)
    (judge.workspace / "problems/mine/solve.cpp").symlink_to("../../private.cpp")
    assert "points outside its folder" in judge("problem", "show", "mine").err


def test_problems_are_found_by_id_alias_or_path_with_the_workspaces_first(judge):
    def title(name):
        return judge("problem", "show", name, "--json").json["title"]

    assert title("2206") == title("break-one-wall") == "Break One Wall"
    judge.one_test(more="aliases: [2206, 007]\n")
    assert title("2206") == title("007") == title("problems/one") == title("./problems/one/problem.yaml") == "One"
    judge.problem((judge.workspace / "problems/one/problem.yaml").read_text(), "ripening")
    assert title("ripening") == "One"
    clash = judge("problem", "show", "007")
    assert clash.status == 2 and '"007" is already a name of the problem' in clash.err
    assert judge("problem", "list").status == 2


def test_the_number_of_another_site_is_not_an_alias_but_suggests_one(judge):
    result = judge("problem", "show", "1249")
    assert result.status == 2 and 'unknown problem "1249"; did you mean "swea-1249"?' in result.err


def test_one_broken_problem_does_not_hide_the_list(judge):
    judge.problem("format: 1\ntitle: [", "broken")
    result = judge("problem", "list", "--json")
    assert result.status == 2 and "problems/broken/problem.yaml:2:" in result.err
    assert {"id": "ripening", "title": "Ripening", "aliases": ["7576"]}.items() <= next(
        problem for problem in result.json["problems"] if problem["id"] == "ripening").items()


@pytest.mark.parametrize("locale, parts", [
    ("en", ["Break One Wall", "A miner", "- N lines of M digits each", "1 ≤ N ≤ 1000", "\n3 5\n01000\n"]),
    ("ko", ["벽 하나 부수기", "광부가", "N개의 줄에 숫자가 M개씩", "\n예제 1\n"])])
def test_show_prints_the_story_with_the_sections_from_the_spec(judge, locale, parts):
    text = judge("problem", "show", "break-one-wall", "--locale", locale).out
    assert [part for part in parts if part not in text] == []


def test_validate_says_where_and_why(judge):
    result = judge("problem", "validate", "2206", judge.write("my.in", "2 5\n00101\n1001\n"))
    assert (result.status, result.out) == (1, "my.in:3:5: row 2 has 4 cells, but M is 5\n")
    assert judge("problem", "answer", "2206", "my.in").status == 2


def test_an_untidy_input_is_legal_unless_strictness_is_asked_for(judge):
    judge.write("my.in", "2 5\r\n00101 \r\n10010".encode("utf-16"))
    assert judge("problem", "answer", "2206", "my.in").out == "6\n"
    assert judge("problem", "validate", "2206", "my.in", "--json").json["canonical"] is False
    assert [judge("problem", "validate", "2206", "my.in", *strict).status for strict in ((), ["--strict"])] == [0, 1]


RAW = """
    format: 1
    title: Sum
    limits: {time: 2s, memory: 64MiB}
    input: raw
    promise: {file: promise.py}
    reference: {file: solve.py}
    tests:
      - {input: "1 2"}
      - {file: given.in}
      - {generator: gen.py, arguments: [3, "4 big"], count: 2}
"""


@pytest.fixture
def raw(judge):
    judge.write("problems/mine/solve.py", "print(sum(map(int, input().split())))")
    judge.write("problems/mine/promise.py", "if '-' in input(): exit('no negative numbers')")
    judge.write("problems/mine/gen.py", "import sys\nprint(sys.argv[1], len(sys.argv), sys.argv[-1])")
    judge.write("problems/mine/given.in", b"\xef\xbb\xbf5  6\r\n")
    judge.problem(RAW)
    return judge


def test_the_ways_out_of_a_described_input(raw):
    files = written_tests(raw, "mine")
    assert (files["given-1.ans"], files["given-2.in"]) == ("3\n", "5  6\n")
    generated = [files[f"generated-{number}.in"].split() for number in range(1, 5)]
    assert [numbers[:2] for numbers in generated] == [["3", "3"], ["3", "3"], ["4", "4"], ["4", "4"]]
    assert len({numbers[2] for numbers in generated}) == 4  # each has its own seed
    assert "cannot be drawn or shrunk" in " ".join(raw("problem", "verify", "mine").out.split())


def test_a_promise_guards_every_input(raw):
    refused = raw("problem", "validate", "mine", raw.write("my.in", "1 -2"))
    assert refused.status == 1 and "no negative numbers" in refused.out
    raw.write("problems/mine/given.in", "-1")
    assert raw("problem", "tests", "mine", "--out", "out").status == 2


def test_a_family_draws_again_until_the_promise_holds(judge):
    judge.write("problems/one/promise.py", "input()\nexit(input().count('1') % 2)")
    judge.one_test(tests="[{family: random, size: 1x9, count: 6}]", more="promise: {file: promise.py}\n")
    rows = [text.splitlines()[1] for name, text in written_tests(judge, "one").items() if name.endswith(".in")]
    assert [row.count("1") % 2 for row in rows] == [0] * 7


def test_a_generators_output_is_validated(judge):
    judge.write("problems/one/gen.py", "print('1 2\\n0 7')")
    result = judge("problem", "tests", judge.one_test(tests="[{generator: gen.py}]"), "--out", "out")
    assert result.status == 2 and 'at its line 2, column 3: "7" is not a cell' in result.err


CHECKERS = {
    "testlib": """
        import sys
        _, given, output, answer = [open(path).read() for path in sys.argv]
        if output.strip() == "jury": sys.exit(3)
        if int(output) % 2 != int(answer) % 2: sys.exit(f"not odd on {given.split()}")
    """,
    "kattis": """
        import sys
        given, answer, output = open(sys.argv[1]).read(), open(sys.argv[2]).read(), input()
        if output == "jury": sys.exit(0)
        if int(output) % 2 == int(answer) % 2: sys.exit(42)
        open(sys.argv[3] + "judgemessage.txt", "w").write(f"not odd on {given.split()}")
        sys.exit(43)
    """,
}


@pytest.mark.parametrize("protocol", CHECKERS)
def test_a_checker_program_is_read_by_its_protocol(judge, protocol):
    judge.write("problems/one/check.py", CHECKERS[protocol])
    judge.one_test(more=f"checker: {{file: check.py, protocol: {protocol}}}\n")
    records = [judge.grade("a.py", f"print('{output}')", problem="one") for output in ("7", "8", "jury")]
    assert [record["verdict"] for record in records] == ["AC", "WA", "JE"]
    assert "not odd on ['1', '1', '0']" in words(records[1])


# It asks for the double of 21. Whatever the reply, it then ends.
INTERACTOR = """
    #include <stdio.h>
    int main() {
      int reply = 0;
      puts("21");
      fflush(stdout);
      return scanf("%d", &reply) == 1 && reply == 42 ? RIGHT : (fputs("not double", stderr), WRONG);
    }
"""
ASKED = 'int n; scanf("%d", &n);'


def interactive(judge, protocol="kattis"):
    right, wrong = {"kattis": (42, 43), "testlib": (0, 1)}[protocol]
    judge.write("problems/one/talk.c", f"enum {{ RIGHT = {right}, WRONG = {wrong} }};\n{INTERACTOR}")
    return judge.one_test(time="200ms", more=f"interactor: {{file: talk.c, protocol: {protocol}}}\n")


@pytest.mark.parametrize("body, verdict, note", [
    (ASKED + 'printf("%d\\n", 2 * n);', "AC", None),
    (ASKED + 'printf("%d\\n", n);', "WA", "check.says"),
    ("abort();", "RTE", "note.aborted"),
    ("", "WA", None),
    (ASKED + 'printf("%d\\n", 2 * n); scanf("%d", &n);', "TLE", "cause.no_flush"),
    (ASKED + 'printf("%d\\n", 2 * n); fflush(stdout); getchar(); getchar(); return 1;', "RTE", "note.exit_status"),
], ids=["right", "wrong", "crashes", "exits-at-once", "never-flushes", "fails-after-being-right"])
def test_interaction(confined, body, verdict, note):
    record = confined.grade("a.c", f"int main() {{ {body} }}", problem=interactive(confined))
    assert record["verdict"] == verdict and (note is None or note in notes(record))


@pytest.mark.parametrize("protocol", ["kattis", "testlib"])
def test_writing_on_after_being_rejected_is_wa_every_time(judge, protocol):
    source = '#include <stdio.h>\nint main() { for (int i = 0; i < 50000; i++) puts("0"); return 1; }'
    result = judge("grade", interactive(judge, protocol), *[judge.write("a.c", source)] * 100, "--json")
    assert [(record["verdict"], notes(record)) for record in result.lines] == [("WA", ["check.says"])] * 100


def test_a_wait_for_the_interactor_is_reported_with_the_limit_that_applied(judge):
    record = judge.grade("a.c", "int main() { pause(); }", problem=interactive(judge))
    assert record["tests"][0]["notes"][0]["message"].count(f"{3 * record['time_limit_ms'] / 1000 + 1:g} s") == 1


def test_a_last_word_that_nobody_reads_changes_no_verdict(judge):
    body = ASKED + 'printf("%d\\n", 2 * n); fflush(stdout); getchar(); getchar(); puts("");'
    assert judge.grade("a.c", f"int main() {{ {body} }}", problem=interactive(judge))["verdict"] == "AC"


SUBTASKS = """
subtasks:
  - {name: narrow, points: 1, vars: {C: 1..2}}
  - {name: flat, points: 1, vars: {R: 1}}
  - {name: tall, points: 1, require: [R > 1], needs: flat}
"""


@pytest.mark.parametrize("jobs", ["1", "4"])
@pytest.mark.parametrize("fails_on, score, verdicts, ran", [
    ("False", 100, "AC AC AC", 6),
    ("(R, C) == (2, 3)", 66.66, "AC AC WA", 5),
    ("(R, C) == (1, 3)", 33.33, "AC WA WA", 5),
    ("True", 0, "WA WA WA", 2),
])
def test_subtasks_score_exactly_and_stop_one_by_one(judge, jobs, fails_on, score, verdicts, ran):
    record = judge.grade("a.py", f"R, C = map(int, input().split())\nprint(2 if {fails_on} else 1)", "--jobs", jobs,
                         tests="[{family: fill, size: [1x3, 1x4, 2x3, 2x2, 3x3]}]", more=SUBTASKS)
    assert (record["score"], len(record["tests"])) == (score, ran)
    assert [subtask["verdict"] for subtask in record["subtasks"]] == verdicts.split()
    assert [subtask["points"] for subtask in record["subtasks"]] == [int(each == "AC") for each in verdicts.split()]


def test_a_subtask_without_tests_is_not_free_points(judge):
    result = judge("grade", judge.one_test(more=SUBTASKS), judge.write("a.py", "print(1)"))
    assert result.status == 2 and 'no test belongs to the subtask "tall"' in result.err


@pytest.fixture
def authored(judge):
    judge.write("problems/small/statement.en.md", "Count the rooms.")
    judge.write("submissions/small/accepted/a.py", "input()\nprint(len(input().replace('#', ' ').split()))")
    judge.write("submissions/small/wrong_answer/b.py", "print(1)")
    judge.problem("""
        format: 1
        title: Small
        limits: {time: 5s, memory: 64MiB}
        vars: {C: 1..3}
        input: [line: C, grid: {rows: 1, cols: C, separator: "", cells: {".": free, "#": wall}}]
        reference: {use: components, of: free, moves: orthogonal, report: count}
        samples: [{input: "2\\n.#", output: "1"}]
        tests: [{family: exhaustive, max_cells: 3}]
    """, "small")
    assert judge("problem", "verify", "small", "--update-lock", "--strict", "--no-edits").status == 0
    return judge


def troubles(judge, *options):
    result = judge("problem", "verify", "small", "--json", "--no-edits", *options)
    return result.status, [(each["level"], each["code"]) for each in result.json["findings"]
                           if each["level"] in ("warning", "failed")]


def test_verify_gives_the_id_however_the_problem_was_named(authored):
    edit_spec(authored, "format: 1", "format: 1\naliases: [tiny]")
    records = authored("problem", "verify", "tiny", "problems/small/", "nothing", "--quick", "--json").lines
    assert [record["problem"] for record in records] == ["small", "small", "nothing"]


def edit_spec(judge, old, new):
    path = judge.workspace / "problems/small/problem.yaml"
    path.write_text(path.read_text().replace(old, new))


def test_the_lock_pins_real_hashes_and_the_test_that_catches_each_mistake(authored):
    lock = (authored.workspace / "problems/small/problem.lock").read_text()
    assert f"sample-1, input: {hashlib.blake2b(b'2%c.#%c' % (10, 10), digest_size=32).hexdigest()[:32]}," in lock
    assert '"wrong_answer/b.py": {test: exhaustive-2, verdict: WA}' in lock
    assert troubles(authored) == troubles(authored, "--quick") == (0, [])


def test_verify_notices_changed_tests_and_bounds_that_are_not_reached(authored):
    edit_spec(authored, "max_cells: 3", "max_cells: 2")
    assert troubles(authored) == (1, [("warning", "verify.bound_missed"), ("failed", "lock.changed"),
                                      ("warning", "strength.survivor"), ("warning", "strength.survivor")])
    assert troubles(authored, "--update-lock")[0] == 0
    assert troubles(authored, "--strict")[0] == 1


@pytest.mark.parametrize("name, source", [
    ("accepted/c.py", "print(1)"),
    ("brute_force/c.py", "print(1)"),
    ("run_time_error/c.py", "print(1)"),
    ("time_limit_exceeded/c.py", "print(1)"),
    ("rejected/c.py", "print("),
    ("wrong_answer/c.py", "input()\nprint(len(input().replace('#', ' ').split()))"),
])
def test_verify_fails_when_a_solution_does_not_get_what_its_folder_says(authored, name, source):
    authored.write(f"submissions/small/{name}", source)
    assert troubles(authored) == (1, [("failed", "verify.unexpected")])


def test_verify_warns_of_a_thin_time_margin(authored):
    edit_spec(authored, "memory: 64MiB", "memory: 64MiB, languages: {python: {time: 1s}}")
    edit_spec(authored, "[{family: exhaustive, max_cells: 3}]", '[input: "1\\n#", input: "3\\n.#."]')
    right = (authored.workspace / "submissions/small/accepted/a.py").read_text()
    authored.write("submissions/small/accepted/a.py", f"import time\nwhile time.process_time() < 0.55: pass\n{right}")
    status, found = troubles(authored, "--update-lock")
    assert status == 0 and set(found) == {("warning", "verify.slow"), ("warning", "strength.survivor")}


KEYS = """
format: 1
title: Keys
limits: {time: 1s, memory: 64MiB}
vars: {R: 1..9, C: 1..9}
input: [line: R C, grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall, a..c: key, A..C: door}}]
require: [count(key) <= 2]
legend: {key: a key, C: the width}
reference: {use: components, of: [key, door.B], moves: orthogonal, report: count}
samples: [{input: "1 6\\naAcB#B", output: "3"}]
"""


def test_a_run_of_letters_shares_a_role(judge):
    statement = judge("problem", "show", judge.problem(KEYS), "--json").json["statement"]
    assert all(line in statement for line in ("C: the width", "`a`–`c`: a key", "`A`–`C`: a door"))
    assert judge("problem", "validate", "mine", "-", stdin=b"1 3\nabc").status == 1
    assert judge("problem", "verify", "mine").status == 0
