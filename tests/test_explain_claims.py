"""An explanation says only what is true, shows no secret test, and is stored in bounded room."""

import json
import random

import pytest

from site_clients import running

GROUPS = """
format: 1
title: Groups
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..3000, C: 1..3000}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
reference: {use: components, of: free, moves: orthogonal, report: count}
samples: [{input: "1 1\\n.\\n", output: "1"}]
"""
RAW = """
format: 1
title: Length
limits: {time: 1s, memory: 256MiB}
input: raw
reference: none
samples: [{input: "a", output: "1"}]
"""
SECRET = "5 6\n#.#..#\n.##.#.\n#...##\n##.#..\n.#.###\n"


def counting(then):
    """A right solution to GROUPS, which runs these statements before it prints n."""
    return r"""
#include <stdio.h>
#include <string.h>
#include <unistd.h>
char g[3001][3002];
int R, C, n, walls, q[9000001];
int main() {
  scanf("%d %d", &R, &C);
  for (int r = 0; r < R; r++) scanf("%s", g[r]);
  for (int i = 0; i < R * C; i++) walls += g[i / C][i % C] == '#';
  for (int i = 0; i < R * C; i++) {
    if (g[i / C][i % C] != '.') continue;
    int top = 0;
    n++, q[top++] = i, g[i / C][i % C] = 'o';
    while (top) {
      int at = q[--top];
      for (int d = 0; d < 4; d++) {
        int r = at / C + (d == 0) - (d == 1), c = at % C + (d == 2) - (d == 3);
        if (r >= 0 && c >= 0 && r < R && c < C && g[r][c] == '.') g[r][c] = 'o', q[top++] = r * C + c;
      }
    }
  }
  THEN;
  printf("%d\n", n);
}""".replace("THEN", then)


def explained(judge, tests, then, *options):
    return judge("explain", judge.problem(GROUPS + "tests: " + tests), judge.write("a.c", counting(then)), *options)


@pytest.mark.parametrize("tests, passes_squares", [
    ("[{family: fill, size: [2x3, 20x20]}]", True),
    ("[{family: fill, size: [40x40, 2x3]}]", False),
    ("[{family: fill, size: [2x3, 40x40]}]", False)])
def test_a_clue_agrees_with_the_problems_tests(judge, tests, passes_squares):
    record = explained(judge, tests, "if (R != C || R == 40) n += R + C + 99", "--json").json
    assert record["counterexample"]["size"]["cells"] == 2
    assert ("passes every square grid" in json.dumps(record)) == passes_squares


def test_an_explanation_that_ran_out_of_time_says_so_and_gives_no_advice(judge):
    shown = explained(judge, "[{family: fill, size: 90x90}]", "usleep(300000); while (R > 80);", "--budget", "1s").out
    assert "before the explanation was finished" in " ".join(shown.split()) and "by hand" not in shown


def test_a_search_that_found_nothing_says_that_it_ran_out_of_time(judge):
    assert "time ran out" in explained(judge, "[]", "usleep(300000)", "--budget", "1s").out


def test_an_endless_loop_is_not_to_be_followed_by_hand(judge):
    judge.problem(RAW + "tests: []")
    shown = " ".join(judge("explain", "mine", judge.write("a.c", "int main() { for (;;); }")).out.split())
    assert "does not get out of this loop" in shown and "by hand" not in shown


@pytest.fixture(scope="module")
def site(home):
    with running(home, queue={"explain_budget": "12s"}) as daemon:
        yield daemon, daemon.add_user("mina")


def on_site(site, name, spec, source, **files):
    """The explanation, and the submission's page."""
    daemon, user = site
    for file, text in files.items():
        daemon.judge.write(f"problems/{name}/{file.replace('_', '.')}", text)
    result = daemon.command("problem", "publish", daemon.judge.problem(spec, name))
    assert result.status == 0, result
    number = daemon.submit(user, name, "a.c", source)
    record = daemon.wait_for(f"/submissions/{number}/explanation", user, "ready")
    return record, daemon.request("GET", f"/submissions/{number}", user=user).text


WITH_SECRET = GROUPS + f"tests: [{{input: {json.dumps(SECRET)}}}]\n"
ONLY_ON_SECRET = counting('if (R == 5 && C == 6 && !strcmp(g[1], "o##o#o") && !strcmp(g[3], "##o#oo")) n = 0')


def test_a_failure_on_only_a_secret_test_shows_nothing_of_it(site):
    record, page = on_site(site, "kept", WITH_SECRET, ONLY_ON_SECRET)
    assert (record["counterexample"], record["secret_test"], record["clues"]) == (None, True, [])
    assert "fails a secret test" in page and ".##.#." not in page + json.dumps(record)


def test_a_spec_can_show_its_tests(site):
    record, _ = on_site(site, "shown", WITH_SECRET + "show_tests: true", ONLY_ON_SECRET)
    assert ".##.#." in record["counterexample"]["input"] and record["secret_test"] is False


def test_a_new_counterexample_is_shown_but_never_equals_a_secret_test(site):
    spec = GROUPS + 'tests: [{input: "1 1\\n#\\n"}]'
    record, _ = on_site(site, "fresh", spec, counting("if (walls) n += 50"))
    assert record["counterexample"]["size"]["cells"] == 2 and record["secret_test"] is False


def test_raw_input_shows_only_a_test_that_is_not_secret(site):
    spec = RAW + "tests: [{file: a.in, answer: a.ans}]"
    source = 'int puts(const char*); int main() { puts("1"); }'
    record, page = on_site(site, "raw", spec, source, a_in="classified\n", a_ans="8675309\n")
    assert record["secret_test"] and not any(word in page + json.dumps(record) for word in ("classified", "8675309"))


def test_the_drawing_of_a_large_counterexample_is_bounded(site):
    draw = random.Random(1)
    grid = "".join("".join(draw.choices(".#", k=200)) + "\n" for _ in range(200))
    site[0].judge.write("problems/large/added-tests/a.in", "200 200\n" + grid)
    record, _ = on_site(site, "large", GROUPS + "tests: []", counting("if (n > 1500) n = 0"))
    sizes = [len(figure["svg"]) for figure in record["drawing"]["figures"]]
    assert len(sizes) == 2 and sum(sizes) <= 256 * 1024


def test_a_long_dialogue_is_cut(site):
    spec = RAW + "interactor: {file: talk.py, protocol: kattis}\ntests: []"
    source = 'int puts(const char*); int main() { for (int i = 0; i < 50000; i++) puts("1"); }'
    record, _ = on_site(site, "talk", spec, source, talk_py="import sys\nsys.stdin.read()\nsys.exit(43)\n")
    assert 100 < len(record["counterexample"]["dialogue"]) < 5000 and "dialogue" in record["counterexample"]["cut"]


def test_a_small_input_that_was_shrunk_from_a_secret_test_is_shown(site):
    row = "#..###.#...##.####"
    secret = f"3 22\n{'.#' * 11}\n..{row}..\n{'#.' * 11}\n"
    source = counting(f'for (int r = 0; r < R; r++) if (strstr(g[r], "{row.replace(".", "o")}")) n = -1')
    record, _ = on_site(site, "shrunk", GROUPS + f"tests: [{{input: {json.dumps(secret)}}}]", source)
    assert record["counterexample"]["input"] == f"1 18\n{row}\n"
