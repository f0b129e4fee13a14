"""`init` and `problem new`."""

import pytest
import yaml

from harness import CHECKOUT

PATTERNS = ["checker", "function", "interactive", "maze", "program", "regions", "simulation", "spread", "weights"]
SCHEMA = "config/problem.schema.json"


def files_of(judge):
    return {str(path.relative_to(judge.workspace)): path.read_bytes()
            for path in judge.workspace.rglob("*") if path.is_file()}


def spec_of(judge, name):
    return (judge.workspace / "problems" / name / "problem.yaml").read_text()


def test_init_makes_a_workspace_anywhere(judge):
    assert judge("init", "a/b c", "--json").json == {
        "workspace": "a/b c", "files": ["problems/", "submissions/", "config/", SCHEMA]}
    assert files_of(judge) == {f"a/b c/{SCHEMA}": (CHECKOUT / SCHEMA).read_bytes()}
    assert "cd 'a/b c' && gridjudge problem new" in judge("init", "a/b c").out


def test_the_next_step_can_be_pasted_as_it_is(judge):
    checkout = {"GRIDJUDGE_COMMAND": "scripts/run"}
    assert f"cd class && {judge.workspace}/scripts/run problem new ID" in judge("init", "class", env=checkout).out
    made = judge("problem", "new", "lake", "--workspace", "class", env=checkout).out
    assert made.endswith(" or scripts/run problem verify --workspace class lake\n")


def test_init_adds_what_is_missing_and_changes_nothing(judge):
    judge.write(SCHEMA, "{}")
    judge.one_test()
    before = files_of(judge)
    assert judge("init", "--json").json["files"] == ["submissions/"]
    assert "already a workspace" in judge("init").out and files_of(judge) == before


@pytest.mark.parametrize("words", [("taken",), ("a", "b")])
def test_init_refuses_what_is_not_one_folder(judge, words):
    judge.write("taken", "mine")
    assert judge("init", *words).status == 2
    assert [path.name for path in judge.workspace.iterdir()] == ["taken"] and files_of(judge) == {"taken": b"mine"}


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_pattern_verifies_strictly_as_it_stands(judge, pattern):
    made = judge("problem", "new", "lake", "--pattern", pattern, "--json").json
    assert made["problem"] == "lake" and sorted(made["files"]) == sorted(files_of(judge))
    assert "tests" not in yaml.safe_load(spec_of(judge, "lake"))
    # Edits take several seconds, so they are tried on one pattern for each way of running a solution.
    options = [] if pattern in ("maze", "function", "interactive") else ["--no-edits"]
    result = judge("problem", "verify", "lake", "--strict", *options)
    assert result.status == 0 and "accepted/solution.cpp: AC" in result.out, result
    assert {"problems/lake/statement.en.md", "problems/lake/statement.ko.md"} < set(made["files"])


@pytest.mark.parametrize("pattern, output, words", [
    ("checker", "0 0", "distance 0, and the farthest at 3"),
    ("checker", "1 1", "a cell that can be reached"),
    ("checker", "2 1 0", "just the row and the column"),
    ("interactive", "0 0\\n0 0\\n0 0\\n1 2", "three holes did not find"),
    ("interactive", "3 0", "hole 1: expected"),
])
def test_the_patterns_programs_reject_wrong_answers(judge, pattern, output, words):
    judge("problem", "new", "lake", "--pattern", pattern)
    record = judge.grade("a.py", f"print('{output}')", problem="lake")
    assert record["verdict"] == "WA" and words in record["tests"][0]["notes"][0]["message"]


def test_a_new_spec_is_commented_and_names_the_schema_if_that_is_there(judge):
    judge("problem", "new", "before", "--locale", "ko")
    judge("init")
    judge("problem", "new", "after")
    before, after = spec_of(judge, "before"), spec_of(judge, "after")
    assert "$schema" not in before and not before.isascii()
    assert (judge.workspace / "problems/after" / after.splitlines()[0].split("$schema=")[1]).is_file()
    lines = after.splitlines()
    assert [line for above, line in zip(lines, lines[1:]) if line[:1].isalpha() and not above.startswith("#")] == []
    maze = yaml.safe_load((CHECKOUT / "config/patterns/problems/maze/problem.yaml").read_text())
    assert yaml.safe_load(after) == {**maze, "title": "after"}


@pytest.mark.parametrize("model", ["blind-maze", "cabbage-patches", "cave-toll", "fire-escape", "ripening"])
def test_like_keeps_all_but_what_names_the_model(judge, model):
    assert judge("problem", "new", "lake", "--like", model).status == 0
    keys = yaml.safe_load((CHECKOUT / "problems" / model / "problem.yaml").read_text())
    kept = {key: value for key, value in keys.items() if key not in ("aliases", "order", "show_tests")}
    assert yaml.safe_load(spec_of(judge, "lake")) == {**kept, "title": "lake"}


def test_like_copies_the_programs_and_one_solution_but_no_lock(judge):
    files = judge("problem", "new", "deck", "--like", "13460", "--json").json["files"]
    assert files[:-1] == [f"problems/deck/{name}" for name in (
        "editorial.en.md", "editorial.ko.md", "gen.cpp", "problem.yaml", "solve.cpp", "statement.en.md",
        "statement.ko.md", "tilts.hpp")]
    assert files[-1].startswith("submissions/deck/accepted/") and files[-1].endswith(".cpp")


def test_a_copy_of_a_copy_verifies_and_gains_no_comments(judge):
    judge("problem", "new", "010")
    judge("problem", "new", "no", "--like", "problems/010")
    assert spec_of(judge, "no") == spec_of(judge, "010").replace('"010"', '"no"')
    assert judge("problem", "verify", "no", "--quick", "--strict").status == 0


@pytest.mark.parametrize("mine", ["problems/lake/notes.txt", "submissions/lake/accepted/solution.cpp"])
def test_a_taken_id_overwrites_nothing(judge, mine):
    judge.write(mine, "mine")
    result = judge("problem", "new", "lake")
    assert result.status == 2 and "/lake: " in result.err and files_of(judge) == {mine: b"mine"}


@pytest.mark.parametrize("words, message", [
    *[((name,), "letters") for name in ("", "a b", "a/b", "../lake", ".lake", "호수", "a" * 65)],
    (("lake", "--pattern", "mase"), 'did you mean "maze"?'),
    (("lake", "--pattern", "zzz"), "expected one of: " + ", ".join(PATTERNS) + "\n"),
    (("lake", "--like", "ripenin"), 'did you mean "ripening"?'),
    (("lake", "--like", "ripening", "--pattern", "maze"), "--pattern"),
])
def test_a_bad_request_makes_nothing(judge, words, message):
    result = judge("problem", "new", *words)
    assert result.status == 2 and message in result.err and list(judge.workspace.iterdir()) == []
